import { ok, refuse } from '@parlour/engine';
import { awaySeats, type LiveRoom, type RoomSnapshot, type RoomState } from '@parlour/online';
import { isInteractive } from '../io/stdio.ts';
import { COMMON_ENTRIES, findEntry, isHelp, saying, seatNamed, type Seated } from './entries.ts';
import type { Entry, Reply } from './game.ts';

/** A person in a live room. */
export interface LiveContext extends Seated {
  readonly room: LiveRoom;
}

function accept({ room }: LiveContext): Reply {
  const offer = room.snapshot().state?.offer;
  return offer ? saying(room.offer(offer.kind)) : refuse('no-offer', 'Nothing has been offered.');
}

function resign(context: LiveContext, name: string): Reply {
  const { held } = context.table.snapshot();
  const seat = name === '' || held.length === 0 ? ok(held[0] ?? -1) : seatNamed(context, held, name);
  return seat.ok ? saying(context.table.resign(seat.value)) : seat;
}

export const LIVE_ENTRIES: readonly Entry<LiveContext>[] = [
  {
    word: 'undo',
    help: 'Ask to take your last move back, where the game allows it.',
    run: ({ table }) => saying(table.undo()),
  },
  {
    word: 'rematch',
    help: 'After the game, with --stay: offer another, with sides swapped.',
    run: ({ room }) => saying(room.offer('rematch')),
  },
  { word: 'accept', help: 'Agree to what the other player asks.', run: accept },
  { word: 'decline', help: 'Turn it down.', run: ({ room }) => saying(room.decline()) },
  { word: 'link', help: 'Show the link for watchers.', run: ({ room }) => ok([`Link: ${room.link}`]) },
  {
    word: 'seat',
    help: 'Show a link that moves your seat to another device. Keep it to yourself.',
    run: ({ room }) => ok([`Your seat: ${room.seatLink}`]),
  },
  {
    word: 'hint',
    help: 'There is none in a live game.',
    run: () => refuse('no-aids', 'There are no hints in a live game.'),
  },
  {
    word: 'code',
    help: 'There is none in a live game.',
    run: () => refuse('no-aids', 'A live game has no code until it is over.'),
  },
  {
    word: 'resign',
    takesName: true,
    help: 'Give up, which is a loss.',
    run: resign,
  },
];

/** Whether an entry is a word that needs no turn. */
export function isAnyTime(typed: string): boolean {
  return isHelp(typed) || findEntry<LiveContext>([...COMMON_ENTRIES, ...LIVE_ENTRIES], typed) !== undefined;
}

/** Whether this seat has made an offer, and the others are there to answer it. */
export function awaitsAnswer(state: RoomState | undefined): boolean {
  return state?.offer?.by.includes(state.seat ?? -1) === true && awaySeats(state).length === 0;
}

/** A move waits for its turn. A script cannot see the game, so its offers and answers wait until they apply too. */
export function isDue(typed: string, { state, table }: RoomSnapshot): boolean {
  if (state?.seat === undefined) return true;
  const word = isInteractive() ? undefined : typed.toLowerCase();
  if (word === 'accept' || word === 'decline')
    return state.offer !== undefined || (state.status.over && awaySeats(state).length > 0);
  // What a script says after it offers a rematch is meant for the next game.
  if (word !== undefined && state.status.over && awaitsAnswer(state)) return false;
  if (word !== 'rematch' && isAnyTime(typed)) return true;
  return table?.snapshot().phase !== 'waiting' && (isInteractive() || !awaitsAnswer(state));
}
