import { msg, ok, refuse, t } from '@parlour/engine';
import type { LiveRoom, RoomAction, RoomSnapshot, RoomStep } from '@parlour/online';
import { isInteractive } from '../io/stdio.ts';
import { COMMON_ENTRIES, findEntry, isHelp, saying, seatNamed, type Seated } from './entries.ts';
import type { Entry, Reply } from './game.ts';

/** A person in a live room. */
export interface LiveContext extends Seated {
  readonly room: LiveRoom;
}

function answer({ room }: LiveContext, ...ids: readonly RoomAction['id'][]): Reply {
  const action = room.snapshot().panel?.offer?.actions.find(({ id }) => ids.includes(id));
  return action ? saying(room.perform(action)) : refuse('no-offer', 'There is no offer for you to answer.');
}

function stepEntry(word: RoomStep['id'], help: string): Entry<LiveContext> {
  function run({ room }: LiveContext): Reply {
    const step = room.snapshot().panel?.steps.find(({ id }) => id === word);
    if (!step) return refuse('not-watching', 'Only a watcher can step through the moves.');
    if (!step.isEnabled) return refuse('no-step', 'There is no move that way.');
    room.step(step.by);
    return ok([]);
  }
  return { word, help, run };
}

function resign(context: LiveContext, name: string): Reply {
  const { held } = context.table.snapshot();
  const seat = name === '' || held.length === 0 ? ok(held[0] ?? -1) : seatNamed(context, held, name);
  return seat.ok ? saying(context.table.resign(seat.value)) : seat;
}

export const LIVE_ENTRIES: readonly Entry<LiveContext>[] = [
  {
    word: 'undo',
    help: msg('Ask to take your last move back, where the game allows it.'),
    run: ({ table }) => saying(table.undo()),
  },
  {
    word: 'rematch',
    help: msg('After the game, with --stay: offer another, with sides swapped.'),
    run: ({ room }) => saying(room.offer('rematch')),
  },
  {
    word: 'draw',
    help: msg('Offer a draw, where the game can end in one.'),
    run: ({ room }) => saying(room.offer('draw')),
  },
  {
    word: 'accept',
    help: msg('Agree to what another player asks.'),
    run: (context) => answer(context, 'accept'),
  },
  {
    word: 'decline',
    help: msg('Turn it down, or take back your own offer.'),
    run: (context) => answer(context, 'decline', 'withdraw'),
  },
  {
    word: 'cancel',
    help: msg('Call the game off with no result, until everyone has made a first move.'),
    run: ({ room }) => saying(room.cancel()),
  },
  stepEntry('back', msg('As a watcher, go back a move.')),
  stepEntry('next', msg('Go on a move.')),
  stepEntry('first', msg('Go to the start.')),
  stepEntry('now', msg('Follow the game again.')),
  {
    word: 'link',
    help: msg('Show the link for watchers.'),
    run: ({ room }) => ok([t('Link: {link}', { link: room.link })]),
  },
  {
    word: 'seat',
    help: msg('Show a link that moves your seat to another device. Keep it to yourself.'),
    run: ({ room }) => ok([t('Your seat: {link}', { link: room.seatLink })]),
  },
  {
    word: 'hint',
    help: msg('There is none in a live game.'),
    run: () => refuse('no-aids', 'There are no hints in a live game.'),
  },
  {
    word: 'code',
    help: msg('There is none in a live game.'),
    run: () => refuse('no-aids', 'A live game has no code until it is over.'),
  },
  {
    word: 'resign',
    takesName: true,
    help: msg('Give up, which is a loss.'),
    run: resign,
  },
];

/** Whether an entry is a word that needs no turn. */
export function isAnyTime(typed: string): boolean {
  return isHelp(typed) || findEntry<LiveContext>([...COMMON_ENTRIES, ...LIVE_ENTRIES], typed) !== undefined;
}

/** Whether this seat has made an offer, and the others are there to answer it. */
export function awaitsAnswer({ panel }: RoomSnapshot): boolean {
  return panel?.offer?.actions.some(({ id }) => id === 'withdraw') === true && panel.away.length === 0;
}

/** A move waits for its turn. A script cannot see the game, so its offers and answers wait until they apply too. */
export function isDue(typed: string, now: RoomSnapshot): boolean {
  const { state, table, panel } = now;
  if (state?.seat === undefined) return true;
  const word = isInteractive() ? undefined : typed.toLowerCase();
  // What a script says after it offers a rematch is meant for the next game.
  if (word !== undefined && state.status.over && awaitsAnswer(now)) return false;
  const isDeserted = state.status.over && panel?.away.length !== 0;
  if (word === 'accept') return panel?.offer?.needsAnswer === true || isDeserted;
  if (word === 'decline') return state.offer !== undefined || isDeserted;
  if (word !== 'rematch' && isAnyTime(typed)) return true;
  // A move would end any offer but a draw.
  const wouldEndOffer = awaitsAnswer(now) && state.offer?.kind !== 'draw';
  return table?.snapshot().phase !== 'waiting' && (isInteractive() || !wouldEndOffer);
}
