import { countMoves, forfeiter, type Game, type Verdict } from '../core/game.ts';
import { t } from '../core/message.ts';
import { describeOptions } from '../core/options.ts';
import type { Problem } from '../core/result.ts';
import { allOf, commaList } from '../core/text.ts';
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

function originOf({ origin, practiceOf }: Save): string[] {
  if (origin === 'played') return [];
  if (practiceOf) return [t('practice')];
  return [origin === 'imported' ? t('imported') : t('retry', undefined, 'a game played again')];
}

function resultOf({ outcome }: Save, { headline, detail, verdict }: Summary): string {
  if (outcome?.agreed) return t('Draw by agreement');
  // "You resigned" needs no "You lose" before it.
  if (verdict === 'loss' && outcome && forfeiter(outcome) !== undefined) return detail;
  return commaList([headline, detail]);
}

function partingOf(game: Game, { moves, partedAt }: Save): string[] {
  if (partedAt === undefined) return [];
  const [shared, own] = [moves.slice(0, partedAt), moves.slice(partedAt, partedAt + 1)];
  // A move without a number may be a secret one.
  return countMoves(game, own) > 0
    ? [
        t('another line: {move} at move {number}', {
          move: own.join(''),
          number: countMoves(game, shared) + 1,
        }),
      ]
    : [t('another line from move {number}', { number: countMoves(game, shared) + 1 })];
}

export function describeSaveIn(games: Catalogue, save: Save): SaveDescription {
  const game = gameIn(games, save.game);
  const summary = save.outcome && summariseOutcome(game, save.seats, save.outcome, save.held);
  const assisted = save.assisted.hint || save.assisted.undo;
  return {
    title: t(game.title),
    players: playerNames(game, save.seats, save.held).reduce((first, second) =>
      t('{first} v {second}', { first, second }),
    ),
    result: summary
      ? resultOf(save, summary)
      : t('{count, plural, one {# move} other {# moves}}', { count: countMoves(game, save.moves) }),
    verdict: summary?.verdict,
    notes: [
      ...describeOptions(game, save.options),
      ...(save.clock ? [describeTimeControl(save.clock)] : []),
      ...(assisted ? [t('assisted')] : []),
      ...originOf(save),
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

function nameKinds(names: readonly string[]): string {
  return allOf(names.map((name) => t(name)));
}

/** What an import did, in a sentence or two. */
export function describeImport(report: ImportCounts & { readonly problems: readonly Problem[] }): string {
  const { added, forked, updated, known, behind = 0, others = [], notices = [], problems } = report;
  const parts = [
    forked > 0
      ? t('Added {count, plural, one {# game} other {# games}} ({forked} as another line of a game)', {
          count: added + forked,
          forked,
        })
      : t('Added {count, plural, one {# game} other {# games}}', { count: added }),
    updated > 0 && t('{updated} updated', { updated }),
    known > 0 &&
      (behind > 0
        ? t('{known} already here ({behind} further on)', { known, behind })
        : t('{known} already here', { known })),
    problems.length > 0 && t('{count} refused', { count: problems.length }),
  ];
  const counts = t('{counts}.', { counts: commaList(parts) });
  const merged = others.length > 0 ? [t('Merged the {kinds} too.', { kinds: nameKinds(others) })] : [];
  return [counts, ...merged, ...notices].join(' ');
}

/** What an export holds: "2 games", or "2 games, with the studies,". It reads on with "to FILE". */
export function describeExport({
  saves,
  others,
}: {
  readonly saves: readonly Save[];
  readonly others?: readonly string[];
}): string {
  const count = saves.length;
  return others
    ? t('{count, plural, one {# game} other {# games}}, with the {kinds},', {
        count,
        kinds: nameKinds(others),
      })
    : t('{count, plural, one {# game} other {# games}}', { count });
}

/** Whether a home screen should offer to go on with this game: it is unfinished, and a person plays in it. */
export function canContinue(save: Save): boolean {
  return save.outcome === null && seatsOfPeople(save.seats).length > 0;
}
