import { t, type Game, type Seat } from '@parlour/engine';
import {
  allOf,
  createVoice,
  describeOptions,
  describeTimeControl,
  playerNames,
} from '@parlour/engine/internal';
import type { RoomState } from '../protocol.ts';
import type { RoomSnapshot } from './live-room.ts';
import { playersOf } from './live-table.ts';

/** What to call each seat of a room. */
export function namesIn(game: Game, state: RoomState): string[] {
  return playerNames(game, playersOf(state), state.seat === undefined ? [] : [state.seat]);
}

/** What a lobby tells of the game to come: "You are Black", the clock and the house rules. */
export function describeTerms(
  game: Game,
  { options, time, balanced, seat, occupants }: RoomState,
  isWatching = false,
): string {
  return [
    isWatching
      ? t('You watch')
      : t('You are {side}', { side: t(game.seats[seat ?? occupants.indexOf(null)] ?? '') }),
    time ? t('Clock {time}', { time: describeTimeControl(time) }) : t('No clock'),
    ...describeOptions(game, options),
    ...(balanced ? [t('Balanced opening')] : []),
  ].join(' · ');
}

/** Who has a seat so far, and how many more are awaited. */
export function describeWait({ occupants }: RoomState): string {
  const count = occupants.filter((occupant) => occupant === null).length;
  const waiting = t('Waiting for {count, plural, one {a friend} other {# friends}} to join.', { count });
  const names = occupants.flatMap((occupant) => (occupant?.name ? [occupant.name] : []));
  const seated = t('Seated: {names}.', { names: allOf(names) });
  return occupants.length > 2 && names.length > 0 ? `${waiting} ${seated}` : waiting;
}

/** A move's sentences, each with its player's name unless the game's own words give it. */
export function tellMove(game: Game, state: RoomState, { seat, events }: RoomState['log'][number]): string[] {
  const voice = createVoice(game, playersOf(state), state.seat === undefined ? [] : [state.seat]);
  const name = namesIn(game, state)[seat] ?? '';
  // The voice calls this device's player "you", which is their name only if they gave none.
  const isCalledByName = seat !== state.seat || state.occupants[seat]?.name === '';
  return events.flatMap((event) => {
    const subjects: Seat[] = [];
    const noted = (subject: Seat): Seat => {
      subjects.push(subject);
      return subject;
    };
    const sentence = game.describe(event, {
      ...voice,
      does: (subject, ...verbs) => voice.does(noted(subject), ...verbs),
      say: (subject, ...messages) => voice.say(noted(subject), ...messages),
    });
    if (sentence === '') return [];
    return isCalledByName && subjects[0] === seat ? sentence : `${name}: ${sentence}`;
  });
}

/** What is wrong with the connection or the last action, if anything is. */
export function describeTrouble({
  connection,
  problem,
  refusal,
  isSending,
  state,
}: RoomSnapshot): string | undefined {
  const clock = state?.clock;
  if (connection === 'online' && clock?.isPaused)
    return t('The clocks are stopped for trouble at the server.');
  if (connection !== 'offline') return (problem ?? refusal)?.message;
  // From here, a server that is down looks the same as a network that is.
  if (clock?.running !== undefined || clock?.isPaused) {
    return isSending
      ? t('The connection is lost, so that is not sent yet. The clocks are frozen here.')
      : t('The connection is lost. The clocks are frozen here.');
  }
  if (state && isSending) return t('The connection is lost, so that is not sent yet. Parlour keeps trying.');
  return state
    ? t('The connection is lost. Parlour keeps trying.')
    : t('The server cannot be reached. It may be down, or a proxy or firewall may be blocking WebSockets.');
}
