import { messageOf, ok, refuse, type Result } from '@parlour/engine';
import { encodeGame } from '@parlour/engine/saves';
import { glossary } from '../args/help.ts';
import { closest } from '../args/suggest.ts';
import { rulesOf } from '../io/rules.ts';
import type { Entry, Reply } from './game.ts';
import type { Sitting } from './sitting.ts';

const QUIT_WORDS = ['quit', 'q', 'exit'];

function saying(result: Result<void>, ...lines: readonly string[]): Reply {
  return result.ok ? ok(lines) : result;
}

function help(sitting: Sitting): Reply {
  const words = entriesOf(sitting).map(({ word, help: meaning }) => [word, meaning] as const);
  return ok(
    glossary([...sitting.plain.moves, ...words, ['quit', 'Leave. The game is saved after every move.']]),
  );
}

function tellMoves({ session }: Sitting): Reply {
  const told = session.snapshot().log.filter(({ sentences }) => sentences.length > 0);
  const lines = told.map(({ ply, sentences }) => `${ply}. ${sentences.join(' ')}`);
  return ok(lines.length > 0 ? lines : ['There are no moves to tell yet.']);
}

function undo({ session }: Sitting): Reply {
  const undone = session.undo();
  const { ply } = session.snapshot();
  return saying(undone, ply === 0 ? 'Undone: back to the start.' : `Undone: back to just after move ${ply}.`);
}

async function hint({ id, session, computer, isSecret }: Sitting): Promise<Reply> {
  if (isSecret) return refuse('secret', 'There is no hint now, as the other player would read it.');
  if (session.snapshot().moves.length === 1) return ok(['There is only one move, so no hint is needed.']);
  const prompt = session.consult();
  if (!prompt.ok) return prompt;
  const advice = await computer.hint(id, prompt.value);
  return ok([advice ? `Hint: ${advice.text}` : 'There is no hint for this move.']);
}

async function code({ autosave, keyboard, isShared, scene }: Sitting): Promise<Reply> {
  if (isShared && !scene.status.over) {
    const answer = await keyboard.ask(
      'The code holds what you are hiding from each other. Show it? (yes or no)',
    );
    if (!/^y(es)?$/i.test(answer ?? '')) return ok(['The code was not shown.']);
  }
  const encoded = encodeGame(autosave.snapshot().save);
  return encoded.ok ? ok([`Code: ${encoded.value}`]) : encoded;
}

const SHARED_ENTRIES: readonly Entry<Sitting>[] = [
  { word: 'board', help: 'Draw the board.', run: ({ plain, scene }) => ok(plain.draw(scene)) },
  {
    word: 'describe',
    help: 'Tell the board in words.',
    run: ({ plain, scene }) => ok(plain.describe(scene)),
  },
  { word: 'moves', help: 'Tell every move so far.', run: tellMoves },
  { word: 'hint', help: 'Suggest a move. The game is marked as assisted.', run: hint },
  { word: 'undo', help: 'Take back your last move, where the game allows it.', run: undo },
  { word: 'redo', help: 'Take back an undo.', run: ({ session }) => saying(session.redo(), 'Redone.') },
  { word: 'code', help: 'Show a code that carries this game elsewhere.', run: code },
  {
    word: 'rules',
    help: 'Tell the rules.',
    run: ({ session: { match } }) => ok(rulesOf(match.game, match.options)),
  },
  { word: 'help', help: 'Show this list.', run: help },
  { word: 'resign', help: 'Give up, which is a loss.', run: ({ session }) => saying(session.resign()) },
];

function entriesOf({ plain }: Sitting): readonly Entry<Sitting>[] {
  return [...(plain.entries ?? []), ...SHARED_ENTRIES];
}

export function isQuit(typed: string): boolean {
  return QUIT_WORDS.includes(typed.toLowerCase());
}

/** Carries out what was typed: one of the words above, or else a move. */
export async function obey(sitting: Sitting, typed: string): Promise<Reply> {
  const entries = entriesOf(sitting);
  const word = typed === '?' ? 'help' : typed.toLowerCase();
  const entry = entries.find((each) => each.word === word);
  try {
    if (entry) return await entry.run(sitting);
  } catch (error) {
    return refuse('failed', `That did not work, but the game goes on. ${messageOf(error)}`);
  }

  const played = sitting.session.enter(typed);
  if (played.ok) return ok([]);
  const meant =
    played.error.code === 'unreadable' && closest(word, ['quit', ...entries.map((each) => each.word)]);
  return meant ? refuse('unreadable', `That is not a move: did you mean "${meant}"?`) : played;
}
