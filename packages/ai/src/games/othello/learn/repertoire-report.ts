// What a repertoire lacks: common replies that it does not answer, and the places where the person's games left it.
import { oneOf, t } from '@parlour/engine';
import { soleSeat } from '@parlour/engine/internal';
import { squareName, type Square } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import { recordOfSave, turnsOf } from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import type { Figures } from '../explorer/figures.ts';
import { dealtMoves } from '../openings/balanced.ts';
import { dayName, recentGames } from './own-games.ts';
import { following, type Prepared, type Repertoire } from './repertoire.ts';

/** A reply is common if this share of tournament games chose it. */
const COMMON_SHARE = 0.05;
const MOST_GAPS = 5;
const MOST_DEPARTURES = 3;

export const lineText = (moves: readonly Square[]): string => moves.map(squareName).join(' ');

/** The common replies that have no answer, with those that the person is likeliest to meet first. */
export function describeGaps(repertoire: Repertoire, figures: Figures): string[] {
  const chances = new Map<Prepared | undefined, number>([[repertoire.positions[0], 1]]);
  const gaps: { line: Square[]; share: number; chance: number }[] = [];
  for (const prepared of repertoire.positions) {
    const { position, path, next } = prepared;
    const reach = chances.get(prepared) ?? 0;
    if (position.turn === repertoire.side) {
      for (const each of next) chances.set(each, Math.max(chances.get(each) ?? 0, reach));
      continue;
    }
    const { games, moves } = figures.explore(position);
    for (const { move, games: chosen } of moves) {
      const share = chosen / games;
      const reached = repertoire.find(following(position, move));
      if (reached?.next[0]) chances.set(reached, (chances.get(reached) ?? 0) + reach * share);
      else if (share >= COMMON_SHARE) gaps.push({ line: [...path, move], share, chance: reach * share });
    }
  }
  return gaps
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_GAPS)
    .map(({ line, share }) =>
      t('No answer to {line}. Tournament players choose that last move {percent}% of the time.', {
        line: lineText(line),
        percent: Math.round(100 * share),
      }),
    );
}

function describeDeparture(repertoire: Repertoire, save: Save): string | undefined {
  const record = recordOfSave(save);
  const isOwnColour = COLOURS[soleSeat(save.seats, save.held) ?? -1] === repertoire.side;
  if (!record.ok || !isOwnColour || dealtMoves(save) > 0) return undefined;
  const turns = turnsOf(record.value).filter(({ move }) => move !== 'pass');
  // A game may come back by another order of moves, so it is the last position in common that counts.
  const index = turns.findLastIndex(({ before }) => repertoire.find(before));
  const position = turns[index]?.before;
  const move = record.value.moves[index];
  if (!position || move === undefined || repertoire.find(following(position, move))) return undefined;
  const values = {
    day: dayName(Date.parse(save.updatedAt)),
    line: lineText(record.value.moves.slice(0, index + 1)),
    number: index + 1,
  };
  if (!repertoire.find(position)?.next[0])
    return t('Your game of {day} followed it to its end, and went on at move {number}: {line}.', values);
  if (position.turn !== repertoire.side)
    return t('In your game of {day}, your opponent left it at move {number}: {line}.', values);
  return t('In your game of {day}, you left it at move {number}: {line}. Your line has {moves}.', {
    ...values,
    moves: oneOf(repertoire.movesAt(position).map(squareName)),
  });
}

/** Where the person's latest games with the repertoire's colour left it, newest first. */
export function describeDepartures(repertoire: Repertoire, saves: readonly Save[]): string[] {
  return recentGames(saves)
    .toReversed()
    .flatMap((save) => describeDeparture(repertoire, save) ?? [])
    .slice(0, MOST_DEPARTURES);
}
