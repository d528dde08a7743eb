import { ratingNews } from '@parlour/client';
import { t, type TableSnapshot } from '@parlour/engine';
import type { Library, Save } from '@parlour/engine/saves';
import { fileOf } from '../games/files/state.ts';
import { gameOf } from '../games/installed.ts';
import { badInput, orFail } from '../io/command-error.ts';
import { print } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import type { Programs } from '../programs/program-seats.ts';
import { encodeGame } from '../storage/saves.ts';
import { isQuit, obey } from './entries.ts';
import { despiteFaults, replayChanged, watchFileOf } from './game-file.ts';
import type { PlainGame } from './game.ts';
import { INTERRUPTED, Keyboard } from './keyboard.ts';
import { LOCAL_ENTRIES } from './local-entries.ts';
import { Sitting } from './sitting.ts';
import { greet, momentOf, present, resultLine, type PlainSettings } from './telling.ts';

export type { PlainSettings };

/** A review takes too long, or says too much, to be given unasked. */
function offerReturn({ plain, autosave }: Sitting): string[] {
  const { save, unstored } = autosave.snapshot();
  const canReview = plain.entries?.some(({ word }) => word === 'review') && save.revision > 0 && !unstored;
  return canReview && isInteractive()
    ? [t('For a review, run "parlour resume {id} --stay" and type review.', { id: save.id })]
    : [];
}

function farewell({ autosave, isShared }: Sitting): string {
  const { save, unstored } = autosave.snapshot();
  const file = fileOf(save.game)?.typed;
  if (unstored === undefined) {
    if (file !== undefined && save.revision > 0)
      return t('The game is saved: "parlour resume --add {file}" goes on with it.', { file });
    return save.revision > 0
      ? t('The game is saved: "parlour resume" goes on with it.')
      : t('No move was made.');
  }
  const code = encodeGame(save);
  return code.ok && !isShared
    ? t('To go on with this game: parlour resume {code}', { code: code.value })
    : t('The game is unfinished.');
}

/** A finished game that could not be stored would otherwise be lost. */
function rescue({ autosave }: Sitting): string[] {
  const { save, unstored } = autosave.snapshot();
  const code = unstored && encodeGame(save);
  return code?.ok ? [t('To keep this game: parlour resume {code}', { code: code.value })] : [];
}

/** Once it is a distant friend's move, or the game is over, that friend needs its code. */
function codesToSend({ table, sharing }: Sitting): string[] {
  const { names } = table.snapshot();
  return sharing.snapshot().waiting.flatMap((seat) => {
    const shared = sharing.send(seat);
    return shared.ok
      ? [t('Code for {name}: {code}', { name: names[seat] ?? '', code: shared.value.code })]
      : [];
  });
}

async function tellRating({ autosave, library }: Sitting): Promise<string[]> {
  const { save } = autosave.snapshot();
  const news = await ratingNews(gameOf(save.game), save, library);
  return news === undefined ? [] : [news];
}

/** Scrolls one person's secrets off the screen and waits for the next. It is false if they leave instead. */
async function handOver(sitting: Sitting): Promise<boolean> {
  print(...Array<string>(process.stdout.rows).fill(''), sitting.table.snapshot().message);
  // A bare Enter will not do, as it may be the last player's, pressed twice.
  let typed: string | undefined = '';
  while (typed === '') typed = await sitting.keyboard.ask(t('Type ok when only you can see the screen.'));
  sitting.rewind();
  return typed !== undefined && !isQuit(typed);
}

/** Waits until a person is to move, or the game is over. It gives nothing if they leave before that. */
async function settle(sitting: Sitting): Promise<TableSnapshot | undefined> {
  const { table, plain } = sitting;
  const { phase, message, failure } = await table.settled();
  if (phase === 'failed') throw badInput(message);
  if (phase === 'turn-over') table.proceed();
  // Where no secret is printed, or nobody is watching, the screen need not change hands.
  const changesHands = plain.handsOver && isInteractive() && table.snapshot().phase === 'hand-over';
  if (changesHands && !(await handOver(sitting))) return undefined;
  table.proceed();
  sitting.keyboard.hide(sitting.isSecret);
  await sitting.announce();
  if (failure !== undefined) print(message);
  return table.snapshot();
}

type Source = Parameters<Keyboard['askUntil']>[1];

function anyOf(sources: readonly Source[]): Source {
  return {
    subscribe(listener) {
      const stops = sources.map((source) => source.subscribe(listener));
      return () => stops.forEach((stop) => stop());
    },
  };
}

/** Takes entries until the game is over or the person leaves, and gives the last words. It gives none if the game's file changes. */
async function converse(
  sitting: Sitting,
  settings: PlainSettings,
  files?: Source,
): Promise<string[] | undefined> {
  const game = gameOf(sitting.table.game.id);
  let presented: string | undefined;
  for (;;) {
    const snapshot = await settle(sitting);
    if (!snapshot) {
      sitting.table.close();
      await sitting.autosave.flush();
      return [farewell(sitting)];
    }
    if (game !== gameOf(game.id)) return undefined;
    const { summary, message, clock } = snapshot;
    if (presented !== momentOf(snapshot)) {
      await present(sitting, settings);
      print(...codesToSend(sitting), ...(await tellRating(sitting)));
    }
    presented = momentOf(snapshot);
    if (summary && !settings.stay) return [...rescue(sitting), ...offerReturn(sitting), resultLine(summary)];

    const question = summary ? `${message} ${t('Type help, or quit.')}` : message;
    const sources = [...(clock ? [sitting.table] : []), ...(files ? [files] : [])];
    const typed =
      sources.length > 0
        ? await sitting.keyboard.askUntil(question, anyOf(sources))
        : await sitting.keyboard.ask(question);
    if (typed === INTERRUPTED) continue;
    if (typed === undefined || isQuit(typed)) {
      // Closing stores a running clock, and a write that failed gets a last try.
      sitting.table.close();
      await sitting.announce();
      return summary ? [...rescue(sitting), resultLine(summary)] : [farewell(sitting)];
    }
    const reply = await obey(sitting, LOCAL_ENTRIES, typed);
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
  programs: Programs = {},
): Promise<void> {
  let sitting: Sitting | undefined;
  try {
    const files = await watchFileOf(save.game);
    sitting = new Sitting(library, save, plain, keyboard, programs);
    keyboard.hide(sitting.isSecret);
    greet(sitting.table);
    if (sitting.isSecret) print(t('Secret moves are not shown as you type them.'));
    let lastWords: string[] | undefined;
    while (!(lastWords = await despiteFaults(sitting, files, (each) => converse(each, settings, files)))) {
      await sitting.endPrograms();
      const part: { readonly save: Save; readonly notice: string } = orFail(await replayChanged(sitting));
      print(part.notice);
      sitting = new Sitting(library, part.save, (await gameOf(save.game).plain()).plain, keyboard, programs);
    }
    print(...lastWords);
  } finally {
    await Promise.all([keyboard.close(), sitting?.endPrograms()]);
  }
}
