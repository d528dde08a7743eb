import { describeOptions, type Match, type Snapshot, type Summary } from '@parlour/engine';
import { encodeGame, type Library, type Save } from '@parlour/engine/saves';
import { badInput } from '../io/command-error.ts';
import { print } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import { isQuit, obey } from './entries.ts';
import type { PlainGame } from './game.ts';
import { Keyboard } from './keyboard.ts';
import { Sitting } from './sitting.ts';

export interface PlainSettings {
  /** Draw no board unless asked to. */
  readonly brief: boolean;
  /** Go on taking entries once the game is over. */
  readonly stay: boolean;
}

function greet({ session, isSecret }: Sitting): void {
  const { game, options } = session.match;
  const { names } = session.snapshot();
  const houseRules = describeOptions(game, options);
  print(names.length > 1 ? `${game.title}: ${names.join(' v ')}.` : `${game.title}.`);
  if (houseRules.length > 0) print(`House rules: ${houseRules.join(', ')}.`);
  if (session.players.some(({ kind }) => kind === 'person'))
    print('Type help for what you can enter, or quit.');
  if (isSecret) print('Secret moves are not shown as you type them.');
}

function resultLine({ phrase, detail }: Summary): string {
  return detail ? `Result: ${phrase}. ${detail}.` : `Result: ${phrase}.`;
}

/** A review takes too long, or says too much, to be given unasked. */
function offerReturn({ plain, autosave }: Sitting): string[] {
  const { save, warning } = autosave.snapshot();
  const canReview = plain.entries?.some(({ word }) => word === 'review') && save.revision > 0 && !warning;
  return canReview && isInteractive()
    ? [`For a review, run "parlour resume ${save.id} --stay" and type review.`]
    : [];
}

function farewell({ autosave, isShared }: Sitting): string {
  const { save, warning } = autosave.snapshot();
  if (warning === undefined) {
    return save.revision > 0 ? 'The game is saved: "parlour resume" goes on with it.' : 'No move was made.';
  }
  const code = encodeGame(save);
  return code.ok && !isShared
    ? `To go on with this game: parlour resume ${code.value}`
    : 'The game is unfinished.';
}

/** Waits until a person is to move, or the game is over. */
async function settle(sitting: Sitting): Promise<Snapshot> {
  const { session } = sitting;
  const { phase, message } = await session.settled();
  if (phase === 'failed') throw badInput(message);
  // No secret is ever printed, so the screen need not change hands.
  if (phase === 'turn-over') session.proceed();
  session.proceed();
  sitting.keyboard.hide(sitting.isSecret);
  await sitting.announce();
  return session.snapshot();
}

async function present(sitting: Sitting, { brief }: PlainSettings): Promise<void> {
  const { plain, scene } = sitting;
  const picture = brief || plain.isMidTurn?.(scene.view) ? [] : plain.draw(scene);
  print(...(picture.length > 1 ? ['', ...picture] : picture), ...(plain.advise?.(scene) ?? []));
  if (scene.status.over) print(...((await plain.coach?.(sitting)) ?? []));
}

/** Takes entries until the game is over or the person leaves, and gives the last words. */
async function converse(sitting: Sitting, settings: PlainSettings): Promise<string[]> {
  let presented: Match | undefined;
  for (;;) {
    const { summary, message } = await settle(sitting);
    if (presented !== sitting.session.match) await present(sitting, settings);
    presented = sitting.session.match;
    if (summary && !settings.stay) return [...offerReturn(sitting), resultLine(summary)];

    const typed = await sitting.keyboard.ask(summary ? `${message} Type help, or quit.` : message);
    if (typed === undefined || isQuit(typed)) {
      // A write that failed gets a last try.
      await sitting.announce();
      return [summary ? resultLine(summary) : farewell(sitting)];
    }
    const reply = await obey(sitting, typed);
    print(...(reply.ok ? reply.value : [reply.error.message]));
  }
}

/** Plays one game line by line, until it is over or the person leaves. It closes the keyboard. */
export async function playPlain(
  library: Library,
  save: Save,
  plain: PlainGame,
  settings: PlainSettings,
  keyboard = new Keyboard(),
): Promise<void> {
  try {
    const sitting = new Sitting(library, save, plain, keyboard);
    keyboard.hide(sitting.isSecret);
    greet(sitting);
    print(...(await converse(sitting, settings)));
  } finally {
    await keyboard.close();
  }
}
