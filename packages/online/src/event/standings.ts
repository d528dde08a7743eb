import type { Seat } from '@parlour/engine';
import { listedPlayers, type Tournament } from './tournament.ts';

/** What one player did in one round. */
export interface Encounter {
  /** `absent` is a round that they were not in. */
  readonly kind: 'game' | 'computer' | 'bye' | 'absent';
  readonly opponent?: number | undefined;
  readonly seat?: Seat;
  /** There are none until the game has a result. */
  readonly points: number | undefined;
  readonly score?: number | undefined;
}

/** One line of the table. */
export interface Standing {
  /** People who are level share one. */
  readonly rank: number;
  readonly player: number;
  readonly name: string;
  readonly points: number;
  readonly tiebreak: number;
  readonly isWithdrawn: boolean;
  /** By round. */
  readonly encounters: readonly Encounter[];
}

const ABSENT: Encounter = { kind: 'absent', points: 0 };

/** By player, and then by round. */
export function encountersOf({ players, rounds }: Tournament): Encounter[][] {
  const all = players.map(() => rounds.map(() => ABSENT));
  for (const [round, { boards }] of rounds.entries()) {
    for (const { players: seated, result } of boards) {
      for (const [seat, player] of seated.entries()) {
        const own = all[player ?? -1];
        const opponent = seated[1 - seat];
        if (!own) continue;
        const game = { seat, points: result?.points[seat], score: result?.scores?.[seat] };
        if (opponent === undefined) own[round] = { kind: 'bye', points: 1 };
        else
          own[round] =
            opponent === null ? { kind: 'computer', ...game } : { kind: 'game', opponent, ...game };
      }
    }
  }
  return all;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The table, best first. A game that has no result yet counts for nothing. */
export function standingsOf(event: Tournament): Standing[] {
  const { players, brightwell: { total, coefficient } = { total: 0, coefficient: 1 } } = event;
  const all = encountersOf(event);
  const points = all.map((encounters) => sum(encounters.map((each) => each.points ?? 0)));

  function worthOf({ opponent, points: won, score = 0 }: Encounter, player: number): number {
    if (won === undefined) return 0;
    // With no opponent who stayed to the end, the round counts as a draw against oneself.
    return opponent === undefined || players[opponent]?.withdrawnBy
      ? total / 2 + coefficient * (points[player] ?? 0)
      : score + coefficient * (points[opponent] ?? 0);
  }

  const lines = listedPlayers(event)
    .map((player) => {
      const encounters = all[player] ?? [];
      return {
        player,
        name: players[player]?.name ?? '',
        points: points[player] ?? 0,
        tiebreak: sum(encounters.map((each) => worthOf(each, player))),
        isWithdrawn: players[player]?.withdrawnBy !== undefined,
        encounters,
      };
    })
    .sort((a, b) => b.points - a.points || b.tiebreak - a.tiebreak);
  return lines.map((line) => ({
    rank: 1 + lines.findIndex((each) => each.points === line.points && each.tiebreak === line.tiebreak),
    ...line,
  }));
}
