import { createRandom } from '@parlour/engine';
import type { Pairing } from './protocol.ts';
import { encountersOf, standingsOf, type Encounter } from './standings.ts';
import { activePlayers, type Tournament } from './tournament.ts';

/**
 * Finds, of the largest matchings of a graph, one of greatest weight. Each three numbers are an edge: two vertices and
 * a weight. It gives each vertex's mate, or -1.
 */
export type Matcher = (edges: Float64Array) => Promise<readonly number[]>;

/** What pairing needs to know of a player. */
interface Candidate {
  readonly player: number;
  /** Where they stand in the table, from 0. */
  readonly place: number;
  readonly halfPoints: number;
  readonly met: ReadonlySet<number | undefined>;
  readonly hadBye: boolean;
  /** Games in the first seat, less those in the second. */
  readonly balance: number;
  readonly lastSeat: number | undefined;
}

/** Two who meet, first seat first, or one who has no opponent. */
type Meeting = readonly [Candidate, Candidate?];

// One unit of each cost outweighs all that the costs below it can add up to in a round of 256 players.
const SEAT_COST = 1;
const BYE_PLACE_COST = 2 ** 11;
const POINTS_COST = 2 ** 19;
const IMBALANCE_COST = 2 ** 39;
const FULL_WEIGHT = 2 ** 41;
const MOST_IMBALANCE = 2;

function candidateOf(player: number, place: number, encounters: readonly Encounter[]): Candidate {
  const seats = encounters.flatMap(({ seat }) => seat ?? []);
  return {
    player,
    place,
    halfPoints: encounters.reduce((total, { points = 0 }) => total + 2 * points, 0),
    met: new Set(encounters.map(({ opponent }) => opponent)),
    hadBye: encounters.some(({ kind }) => kind === 'bye' || kind === 'computer'),
    balance: seats.reduce((total, seat) => total + (seat === 0 ? 1 : -1), 0),
    lastSeat: seats.at(-1),
  };
}

function seatCost({ balance, lastSeat }: Candidate, seat: number): number {
  const imbalance = Math.abs(balance + (seat === 0 ? 1 : -1));
  const isRepeat = lastSeat === seat;
  return (
    IMBALANCE_COST * Number(imbalance > MOST_IMBALANCE) +
    SEAT_COST * (3 * Number(isRepeat) + Number(imbalance > 1))
  );
}

const seatingCost = (first: Candidate, second: Candidate): number => seatCost(first, 0) + seatCost(second, 1);

/** Pairs by a matching. `weigh` gives nothing for two who may not meet, and is given one alone for a bye. */
async function matchUp(
  field: readonly Candidate[],
  match: Matcher,
  weigh: (one: Candidate, other: Candidate | undefined) => number | undefined,
): Promise<Meeting[]> {
  const edges: number[] = [];
  const vertices = field.length + (field.length % 2);
  for (const [index, one] of field.entries()) {
    for (let later = index + 1; later < vertices; later++) {
      const other = field[later];
      const weight = other && one.met.has(other.player) ? undefined : weigh(one, other);
      if (weight !== undefined) edges.push(index, later, weight);
    }
  }
  const mates = edges.length > 0 ? await match(Float64Array.from(edges)) : [];
  return field.flatMap((one, index): Meeting[] => {
    const mate = mates[index] ?? -1;
    const other = field[mate];
    if (!other) return [[one]];
    return mate > index ? [[one, other]] : [];
  });
}

async function pairSwiss(
  field: readonly Candidate[],
  match: Matcher,
  isFirst: boolean,
): Promise<Meeting[] | undefined> {
  // The bye is an opponent who stands a point below everyone.
  const byePoints = Math.min(...field.map(({ halfPoints }) => halfPoints)) - 2;
  const meetings = await matchUp(field, match, (one, other) => {
    const gap = POINTS_COST * (one.halfPoints - (other?.halfPoints ?? byePoints)) ** 2;
    if (other) return FULL_WEIGHT - gap - Math.min(seatingCost(one, other), seatingCost(other, one));
    return one.hadBye ? undefined : FULL_WEIGHT - gap + (isFirst ? 0 : BYE_PLACE_COST * one.place);
  });
  const alone = meetings.filter(([, other]) => !other);
  if (alone.length > field.length % 2 || alone.some(([one]) => one.hadBye)) return undefined;
  return meetings.map(([one, other]) => {
    if (!other) return [one];
    return seatingCost(one, other) <= seatingCost(other, one) ? [one, other] : [other, one];
  });
}

/** One round of a Berger table, as places in it. The last place is the bye of an odd number. */
function bergerRound(places: number, round: number): [number, number][] {
  const turning = places - 1;
  const pivot = (round * (places / 2)) % turning;
  return Array.from({ length: places / 2 }, (_, step) => {
    if (step === 0) return round % 2 === 0 ? [pivot, turning] : [turning, pivot];
    return [(pivot + step) % turning, (pivot - step + turning) % turning];
  });
}

/** The places of the table that the first round was paired by, read back from that round. */
function bergerPlaces(boards: readonly Pairing[]): (number | undefined)[] {
  const places: (number | undefined)[] = [];
  const isOdd = (board: Pairing): boolean => board.players.length < 2 || board.players.includes(null);
  const ordered = [...boards.filter(isOdd), ...boards.filter((board) => !isOdd(board))];
  for (const [index, seats] of bergerRound(2 * boards.length, 0).entries()) {
    const players = ordered[index]?.players.filter((player) => player !== null) ?? [];
    for (const [seat, place] of seats.entries()) places[place] = players[seat];
  }
  return places;
}

async function pairRoundRobin(
  { rounds }: Tournament,
  field: readonly Candidate[],
  match: Matcher,
): Promise<Meeting[] | undefined> {
  const unmet = new Map(
    field.map((one) => [one, field.filter((other) => other !== one && !one.met.has(other.player)).length]),
  );
  if ([...unmet.values()].every((count) => count === 0)) return undefined;

  const places = rounds[0] ? bergerPlaces(rounds[0].boards) : field.map(({ player }) => player);
  const size = places.length + (places.length % 2);
  const tabled = bergerRound(size, rounds.length).flatMap((seats): Meeting[] => {
    const [one, other] = seats.flatMap((place) => field.find(({ player }) => player === places[place]) ?? []);
    return one ? [other ? [one, other] : [one]] : [];
  });
  const games = tabled.filter(([, other]) => other);
  const fitsTable =
    rounds.length < size - 1 &&
    field.every(({ player }) => places.includes(player)) &&
    games.length > 0 &&
    games.every(([one, other]) => !one.met.has(other?.player));
  if (fitsTable) return tabled;

  // A late entry has upset the table. Those with the most games left go first, so that the event ends soonest.
  const meetings = await matchUp(
    field,
    match,
    (one, other) => other && (unmet.get(one) ?? 0) ** 2 + (unmet.get(other) ?? 0) ** 2,
  );
  return meetings.flatMap(([one, other]): Meeting[] => {
    if (!other) return one.hadBye ? [] : [[one]];
    return [one.balance <= other.balance ? [one, other] : [other, one]];
  });
}

/** Who meets whom in an event's next round, by seat, or nothing if no pairing is left. The seed draws the lots. */
export async function pairRound(
  event: Tournament,
  match: Matcher,
  seed: number,
): Promise<Pairing['players'][] | undefined> {
  const { setup, rounds, players } = event;
  const random = createRandom(seed);
  const encounters = encountersOf(event);
  const table = standingsOf(event).map(({ player }) => player);
  const field = activePlayers(event)
    .map((player) => ({ player, lot: random.fraction() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ player }) => candidateOf(player, table.indexOf(player), encounters[player] ?? []));
  if (field.length < 2) return undefined;

  const isSwiss = setup.pairing === 'swiss';
  const meetings = isSwiss
    ? await pairSwiss(field, match, rounds.length === 0)
    : await pairRoundRobin(event, field, match);
  // The leaders have the first boards, and byes come last.
  const order = ([one, other]: Meeting): number => {
    if (!other) return players.length;
    return isSwiss && rounds.length > 0 ? Math.min(one.place, other.place) : 0;
  };
  return meetings
    ?.sort((a, b) => order(a) - order(b))
    .map(([one, other]) => {
      if (other) return [one.player, other.player];
      if (setup.fill === undefined || !players[one.player]?.isLive) return [one.player];
      return seatCost(one, 0) <= seatCost(one, 1) ? [one.player, null] : [null, one.player];
    });
}
