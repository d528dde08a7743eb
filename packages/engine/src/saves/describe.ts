import { countMoves, forfeiter, type Game, type Verdict } from '../core/game.ts';
import { describeOptions } from '../core/options.ts';
import type { Problem } from '../core/result.ts';
import { countOf } from '../core/text.ts';
import { describeTimeControl } from '../match/clock.ts';
import { summariseOutcome, type Summary } from '../session/narration.ts';
import { playerNames, seatsOfPeople } from '../session/players.ts';
import { gameIn, type Catalogue } from './catalogue.ts';
import type { Save } from './format.ts';
import type { Effect } from './merge.ts';

/** A saved game in words, for a row of a list. */
export interface SaveDescription {
  readonly title: string;
  /** "You v Computer (easy)". */
  readonly players: string;
  /** "You win, 34-30", or "12 moves" while the game goes on. */
  readonly result: string;
  /** How it went for the only person at the table, if there is just one and the game is over. */
  readonly verdict: Verdict | undefined;
  /** House rules, the clock, help that was taken, an origin other than play, and where it left another line. */
  readonly notes: readonly string[];
}

function resultOf({ outcome }: Save, { headline, detail, verdict }: Summary): string {
  if (outcome?.agreed) return 'Draw by agreement';
  // "You resigned" needs no "You lose" before it.
  if (verdict === 'loss' && outcome && forfeiter(outcome) !== undefined) return detail;
  return [headline, detail].filter(Boolean).join(', ');
}

function partingOf(game: Game, { moves, partedAt }: Save): string[] {
  if (partedAt === undefined) return [];
  const [shared, own] = [moves.slice(0, partedAt), moves.slice(partedAt, partedAt + 1)];
  // A move without a number may be a secret one.
  return countMoves(game, own) > 0
    ? [`another line: ${own.join('')} at move ${countMoves(game, shared) + 1}`]
    : [`another line from move ${countMoves(game, shared) + 1}`];
}

export function describeSaveIn(games: Catalogue, save: Save): SaveDescription {
  const game = gameIn(games, save.game);
  const summary = save.outcome && summariseOutcome(game, save.seats, save.outcome, save.held);
  const assisted = save.assisted.hint || save.assisted.undo;
  return {
    title: game.title,
    players: playerNames(game, save.seats, save.held).join(' v '),
    result: summary ? resultOf(save, summary) : countOf(countMoves(game, save.moves), 'move'),
    verdict: summary?.verdict,
    notes: [
      ...describeOptions(game, save.options),
      ...(save.clock ? [describeTimeControl(save.clock)] : []),
      ...(assisted ? ['assisted'] : []),
      ...(save.origin === 'played' ? [] : [save.practiceOf ? 'practice' : save.origin]),
      ...partingOf(game, save),
    ],
  };
}

/** How many games of an import had each effect. */
export interface ImportCounts extends Readonly<Record<Effect, number>> {
  /** How many of the `known` are further on here than in the file, if any are. */
  readonly behind?: number;
  /** The collections that the file also held, such as `studies`, if it held any. */
  readonly others?: readonly string[];
  /** What the person should know about how those were merged, if anything. */
  readonly notices?: readonly string[];
}

/** What an import did, in a sentence or two. */
export function describeImport(report: ImportCounts & { readonly problems: readonly Problem[] }): string {
  const { added, forked, updated, known, behind = 0, others = [], notices = [], problems } = report;
  const parts = [
    `Added ${countOf(added + forked, 'game')}${forked > 0 ? ` (${forked} as another line of a game)` : ''}`,
    updated > 0 && `${updated} updated`,
    known > 0 && `${known} already here${behind > 0 ? ` (${behind} further on)` : ''}`,
    problems.length > 0 && `${problems.length} refused`,
  ];
  const merged = others.length > 0 ? ` Merged the ${others.join(' and ')} too.` : '';
  return [`${parts.filter(Boolean).join(', ')}.${merged}`, ...notices].join(' ');
}

/** What an export holds: "2 games", or "2 games, with the studies,". It reads on with "to FILE". */
export function describeExport({
  saves,
  others,
}: {
  readonly saves: readonly Save[];
  readonly others?: readonly string[];
}): string {
  return `${countOf(saves.length, 'game')}${others ? `, with the ${others.join(' and ')},` : ''}`;
}

/** Whether a home screen should offer to go on with this game: it is unfinished, and a person plays in it. */
export function canContinue(save: Save): boolean {
  return save.outcome === null && seatsOfPeople(save.seats).length > 0;
}
