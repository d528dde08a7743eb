import type { Aids } from '@parlour/client';
import { msg, ok, oneOf, refuse, t, type Result, type Seat } from '@parlour/engine';
import { explainGame, messageOf, quote } from '@parlour/engine/internal';
import { closest } from '../args/suggest.ts';
import type { Context, Entry, PlainGame, Reply } from './game.ts';

/** A person at a table, in plain mode. */
export interface Seated extends Context {
  readonly plain: PlainGame;
  /** A live game has none. */
  readonly aids?: Aids;
}

const QUIT_WORDS = ['quit', 'q', 'exit'];

export function saying(result: Result<void>, ...lines: readonly string[]): Reply {
  return result.ok ? ok(lines) : result;
}

/** Finds one of some seats by its player's name, or by the seat's own. */
export function seatNamed({ table }: Context, seats: readonly Seat[], typed: string): Result<Seat> {
  const { names, players } = table.snapshot();
  const isNamed = (name: string | undefined): boolean => name?.toLowerCase() === typed.toLowerCase();
  const byName = seats.filter(
    (seat) => isNamed(names[seat]) || (players[seat]?.kind === 'person' && isNamed(players[seat].name)),
  );
  const [seat, ...others] =
    byName.length > 0
      ? byName
      : seats.filter((each) => [table.game.seats[each], t(table.game.seats[each] ?? '')].some(isNamed));
  const choices = oneOf(seats.map((each) => names[each] ?? ''));
  if (seat !== undefined && others.length === 0) return ok(seat);
  return refuse(
    'no-such-seat',
    seats.length > 1
      ? '{typed} does not name one player here: give {choices}.'
      : '{typed} does not name one player here: leave the name out, as there is only one choice.',
    { typed: quote(typed), choices },
  );
}

function tellMoves({ table }: Seated): Reply {
  const told = table.snapshot().log.filter(({ sentences }) => sentences.length > 0);
  const lines = told.map(({ number, sentences }) =>
    [...(number ? [`${number}.`] : []), ...sentences].join(' '),
  );
  return ok(lines.length > 0 ? lines : [t('There are no moves to tell yet.')]);
}

/** The words that every table has. */
export const COMMON_ENTRIES: readonly Entry<Seated>[] = [
  { word: 'board', help: msg('Draw the board.'), run: ({ plain, scene }) => ok(plain.draw(scene)) },
  {
    word: 'describe',
    help: msg('Tell the board in words.'),
    run: ({ plain, scene }) => ok(plain.describe(scene)),
  },
  { word: 'moves', help: msg('Tell every move so far.'), run: tellMoves },
  {
    word: 'rules',
    help: msg('Tell the rules.'),
    run: ({ table }) => ok(explainGame(table.game, table.options).rules),
  },
];

export function isQuit(typed: string): boolean {
  return QUIT_WORDS.includes(typed.toLowerCase());
}

export function isHelp(typed: string): boolean {
  return ['help', '?'].includes(typed.toLowerCase());
}

export function findEntry<Given>(entries: readonly Entry<Given>[], typed: string): Entry<Given> | undefined {
  const words = typed.toLowerCase();
  return entries.find(({ word, takesName }) => words === word || (takesName && words.startsWith(`${word} `)));
}

/** Carries out what was typed: a word of the game's, a common one, one of the table's `own`, or else a move. */
export async function obey<Given extends Seated>(
  seated: Given,
  own: readonly Entry<Given>[],
  typed: string,
): Promise<Reply> {
  const all: readonly Entry<Given>[] = [...(seated.plain.entries ?? []), ...COMMON_ENTRIES, ...own];
  const entries = all.filter((entry) => entry.applies?.(seated) ?? true);
  if (isHelp(typed)) {
    const words = entries.map(({ word, help }) => [word, help] as const);
    const rows: (readonly [string, string])[] = [
      ...seated.plain.moves,
      ...words,
      ['help', msg('Show this list.')],
      ['quit', msg('Leave. The game is saved after every move.')],
    ];
    const { wordList } = await import('./glossary.ts');
    return ok(wordList(rows.map(([word, meaning]) => [word, t(meaning)])));
  }
  const entry = findEntry(entries, typed);
  try {
    if (entry) return await entry.run(seated, typed.slice(entry.word.length).trim());
  } catch (error) {
    return refuse('failed', 'That did not work, but the game goes on. {cause}', { cause: messageOf(error) });
  }

  const played = (seated.aids ?? seated.table).enter(typed);
  if (played.ok) {
    const warning = (await seated.aids?.until(({ isChecking }) => !isChecking))?.warning;
    return ok(warning ? [warning.text] : []);
  }
  const meant =
    played.error.code === 'unreadable' &&
    closest(typed.toLowerCase(), ['quit', 'help', ...entries.map(({ word }) => word)]);
  return meant ? refuse('unreadable', 'That is not a move: did you mean "{meant}"?', { meant }) : played;
}
