import { t, type Summary, type Table, type TableSnapshot } from '@parlour/engine';
import { commaList, describeOptions, readClock } from '@parlour/engine/internal';
import { print } from '../io/output.ts';
import type { Seated } from './entries.ts';

export interface PlainSettings {
  /** Draw no board unless asked to. */
  readonly brief: boolean;
  /** Go on taking entries once the game is over. */
  readonly stay: boolean;
}

export function greet({ game, options, snapshot }: Table): void {
  const { names, held } = snapshot();
  const houseRules = describeOptions(game, options);
  const title = t(game.title);
  print(
    names.length > 1
      ? t('{title}: {players}.', {
          title,
          players: names.reduce((first, second) => t('{first} v {second}', { first, second })),
        })
      : t('{title}.', { title }),
  );
  if (houseRules.length > 0) print(t('House rules: {rules}.', { rules: commaList(houseRules) }));
  if (held.length > 0) print(t('Type help for what you can enter, or quit.'));
}

export function resultLine({ phrase, detail }: Summary): string {
  return t(detail ? 'Result: {phrase}. {detail}.' : 'Result: {phrase}.', { phrase, detail });
}

function tellClocks({ clock, names }: TableSnapshot): string[] {
  const times = names.map((name, seat) => {
    const reading = clock && readClock(clock, seat);
    return (
      reading &&
      (reading.isLow ? t('{name} {time} (low)', { name, time: reading.text }) : `${name} ${reading.text}`)
    );
  });
  return clock ? [t('Time left: {times}.', { times: commaList(times) })] : [];
}

/** Differs whenever there is a new position or a result to present. */
export function momentOf({ log, summary }: TableSnapshot): string {
  return `${log.at(-1)?.id ?? 0} ${String(summary !== undefined)}`;
}

/** Draws a position, with what the player should know about it. */
export async function present(seated: Seated, { brief }: PlainSettings): Promise<void> {
  const { plain, scene } = seated;
  const snapshot = seated.table.snapshot();
  const picture = brief || plain.isMidTurn?.(scene.view) ? [] : plain.draw(scene);
  const advice = snapshot.phase === 'waiting' ? [] : (plain.advise?.(scene) ?? []);
  print(...(picture.length > 1 ? ['', ...picture] : picture), ...advice, ...tellClocks(snapshot));
  if (scene.status.over) print(...((await plain.coach?.(seated)) ?? []));
}
