import { createRandom, unwrap } from '@parlour/engine';
import { activePlayers, applyEntry, openEvent, pairRound, plainResult } from '@parlour/online/event/internal';
import type { EventEntry, EventSetup, Pairing, Tournament } from '@parlour/online/event/internal';
import { matchEdges } from '../src/events/matcher.ts';

type Meetings = readonly Pairing['players'][];

/** What was wrong with an event's pairings, and how often the rules could not all be kept. */
export interface Audit {
  readonly event: Tournament;
  readonly faults: readonly string[];
  readonly forcedImbalances: number;
  readonly hasEndedEarly: boolean;
}

const OUTCOMES = [
  [1, 0],
  [0, 1],
  [1, 0],
  [0, 1],
  [0.5, 0.5],
] as const;
const BYE = -1;

const after = (event: Tournament, entry: EventEntry): Tournament => unwrap(applyEntry(event, entry));

export function withEntrants(event: Tournament, count: number): Tournament {
  const names = Array.from({ length: count }, (_, index) => `Player ${event.players.length + index + 1}`);
  return after(event, { type: 'enter', at: 0, names, isLive: false });
}

export function newEvent(players: number, setup: Partial<EventSetup>): Tournament {
  const usual = { title: 'Trial', game: 'any', options: {}, pairing: 'swiss', waitMs: 1 } as const;
  return withEntrants(openEvent({ type: 'open', at: 0, setup: { ...usual, ...setup } }), players);
}

/** The event once a round has been paired like this, and each game has had a result by lot. */
export function withRound(event: Tournament, meetings: Meetings, seed: number): Tournament {
  const random = createRandom(seed);
  let played = after(event, { type: 'round', at: 0, boards: meetings.map((players) => ({ players })) });
  for (const [index, players] of meetings.entries()) {
    const result = plainResult(random.pick(OUTCOMES), undefined);
    if (players.length > 1)
      played = after(played, {
        type: 'result',
        at: 0,
        round: played.rounds.length,
        board: index + 1,
        result,
      });
  }
  return played;
}

/** The rules of a Swiss, worked out from the boards alone, and sharing no code with the pairing. */
function rulesOf({
  rounds,
}: Tournament): Record<'mayMeet' | 'keepsSeats', (first: number, second: number) => boolean> {
  const met = new Set<string>();
  const balance = new Map<number, number>();
  for (const { players } of rounds.flatMap(({ boards }) => boards)) {
    const [first, second] = [players[0] ?? BYE, players[1] ?? BYE];
    met.add(`${first} ${second}`).add(`${second} ${first}`);
    if (second !== BYE)
      balance.set(first, (balance.get(first) ?? 0) + 1).set(second, (balance.get(second) ?? 0) - 1);
  }
  const fits = (player: number, step: number): boolean => Math.abs((balance.get(player) ?? 0) + step) <= 2;
  return {
    mayMeet: (first, second) => !met.has(`${first} ${second}`),
    keepsSeats: (first, second) => first === BYE || second === BYE || (fits(first, 1) && fits(second, -1)),
  };
}

/** Whether everyone can be given a partner, by trying every way. Whoever has the fewest choices goes first. */
function canPair(
  field: readonly number[],
  allows: (one: number, other: number) => boolean,
  failed = new Set<string>(),
): boolean {
  if (failed.has(field.join())) return false;
  const [tightest] = field
    .map((one) => ({ one, partners: field.filter((other) => other !== one && allows(one, other)) }))
    .sort((a, b) => a.partners.length - b.partners.length);
  if (!tightest) return true;
  const without = (partner: number): number[] =>
    field.filter((each) => each !== tightest.one && each !== partner);
  if (tightest.partners.some((partner) => canPair(without(partner), allows, failed))) return true;
  failed.add(field.join());
  return false;
}

/** Plays a seeded Swiss of 5 to 64 players, with late entries and withdrawals, and checks each round's pairing. */
export async function auditSwiss(seed: number): Promise<Audit> {
  const random = createRandom(seed);
  // Small fields come up more often, since they are where the rules conflict.
  let event = newEvent(5 + Math.floor(60 * random.fraction() ** 2), { rounds: 3 + random.below(9) });
  const faults: string[] = [];
  let forcedImbalances = 0;
  while (event.rounds.length < event.lastRound) {
    const round = event.rounds.length + 1;
    if (round > 1 && random.below(4) === 0)
      event = withEntrants(event, Math.min(1 + random.below(2), 64 - event.players.length));
    if (round > 1 && random.below(4) === 0 && activePlayers(event).length > 2)
      event = after(event, {
        type: 'withdraw',
        at: 0,
        player: random.pick(activePlayers(event)),
        by: 'organiser',
      });

    const active = activePlayers(event);
    const field = active.length % 2 === 0 ? active : [...active, BYE];
    const { mayMeet, keepsSeats } = rulesOf(event);
    const fault = (what: string): number => faults.push(`Seed ${seed}, round ${round}: ${what}.`);
    const meetings = await pairRound(event, matchEdges, random.below(2 ** 30));
    if (!meetings) {
      if (canPair(field, mayMeet)) fault('it ended with a pairing left');
      return { event, faults, forcedImbalances, hasEndedEarly: true };
    }
    const pairs = meetings.map((players) => [players[0] ?? BYE, players[1] ?? BYE] as const);
    if (pairs.flat().toSorted().join() !== field.toSorted().join()) fault('not everyone was paired once');
    if (!pairs.every((pair) => mayMeet(...pair))) fault('a second meeting or a second bye');
    if (!pairs.every((pair) => keepsSeats(...pair))) {
      const wasAvoidable = canPair(
        field,
        (one, other) => mayMeet(one, other) && (keepsSeats(one, other) || keepsSeats(other, one)),
      );
      if (wasAvoidable) fault('seats that differ by more than two');
      else forcedImbalances += 1;
    }
    event = withRound(event, meetings, random.below(2 ** 30));
  }
  return { event, faults, forcedImbalances, hasEndedEarly: false };
}
