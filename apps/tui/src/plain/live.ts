import { Computer } from '@parlour/ai';
import { ok, parseGameId, refuse, unwrap, type GameId, type Table } from '@parlour/engine';
import type { Library } from '@parlour/engine/saves';
import {
  awaySeats,
  describeDeclined,
  describeOffer,
  describeScore,
  describeTrouble,
  formatRoomCode,
  isLoopback,
  LOOPBACK_WARNING,
  namesIn,
} from '@parlour/online';
import type { LiveRoom, RoomState } from '@parlour/online';
import { badInput } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import { inThisThread } from '../io/this-thread.ts';
import { attend, qrLines, type Attendance, type LiveRequest } from '../live/rooms.ts';
import { COMMON_ENTRIES, findEntry, isHelp, isQuit, obey, saying, type Seated } from './entries.ts';
import type { Entry, PlainGame, Reply } from './game.ts';
import { INTERRUPTED, Keyboard } from './keyboard.ts';
import { greet, momentOf, present, resultLine, type PlainSettings } from './telling.ts';

/** How long a server has to give its first answer, unless a seat there is being returned to. */
const FIRST_ANSWER_MS = 5000;

interface Attending extends Seated {
  readonly room: LiveRoom;
}

function accept({ room }: Attending): Reply {
  const offer = room.snapshot().state?.offer;
  return offer ? saying(room.offer(offer.kind)) : refuse('no-offer', 'Nothing has been offered.');
}

const LIVE_ENTRIES: readonly Entry<Attending>[] = [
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
    run: ({ table }) => saying(table.resign(table.snapshot().held[0] ?? -1)),
  },
];

/** Prints what has changed in a room, once. */
class Reporter {
  readonly #said = new Map<string, string | undefined>();
  #table: Table | undefined;
  #lastTold = 0;

  /** Whether this differs from what was last noted under a topic. */
  isNew(topic: string, text: string | undefined): boolean {
    const isNew = this.#said.get(topic) !== text;
    this.#said.set(topic, text);
    return isNew;
  }

  say(topic: string, text: string | undefined): void {
    if (this.isNew(topic, text) && text !== undefined) print(text);
  }

  async tell(attending: Attending, state: RoomState, settings: PlainSettings): Promise<void> {
    const { table } = attending;
    const snapshot = table.snapshot();
    const names = namesIn(table.game, state);
    if (table !== this.#table) {
      greet(table);
      [this.#table, this.#lastTold] = [table, 0];
      this.#said.delete('position');
    }
    for (const { id, seat, sentences } of snapshot.log.filter((entry) => entry.id > this.#lastTold)) {
      const name = names[seat] ?? '';
      print(...sentences.map((sentence) => (sentence.startsWith(name) ? sentence : `${name}: ${sentence}`)));
      this.#lastTold = id;
    }
    const wasTakenBack = snapshot.ply < Number(this.#said.get('ply')) && snapshot.log.length > 0;
    if (this.isNew('ply', String(snapshot.ply)) && wasTakenBack) print('The move is taken back.');
    if (this.isNew('position', `${momentOf(snapshot)} ${snapshot.phase}`)) {
      await present(attending, settings);
      if (!snapshot.summary) print(snapshot.message);
    }
    const away = awaySeats(state).map((seat) => `${names[seat] ?? ''} is not connected.`);
    const offer = describeOffer(table.game, state);
    const score = describeScore(table.game, state);
    this.say('away', away.join(' ') || (this.#said.get('away') && 'Everyone is connected.'));
    this.say('offer', offer && `${offer.text}${offer.needsAnswer ? ' Type accept or decline.' : ''}`);
    this.say('declined', describeDeclined(state));
    this.say('score', score && `Score: ${score}.`);
  }
}

async function firstState({ room }: Attendance, isPatient: boolean): Promise<RoomState> {
  const giveUp = (): void =>
    room.close({
      code: 'unreachable',
      message: `${room.server} cannot be reached. It may be down, or a proxy or firewall may be blocking WebSockets.`,
    });
  const timer = setTimeout(
    isPatient ? () => warn('The server cannot be reached. Parlour keeps trying.') : giveUp,
    FIRST_ANSWER_MS,
  );
  const { state, problem } = await room.until(
    (now) => now.connection === 'closed' || (now.state !== undefined && !now.isSending),
  );
  clearTimeout(timer);
  if (problem || !state) throw badInput(problem?.message ?? 'The server closed the connection.');
  return state;
}

function invite({ room }: Attendance, { code }: RoomState, { brief }: PlainSettings): void {
  print(`Invite: ${room.link}`, `The code to read aloud is ${formatRoomCode(code)}.`);
  if (isLoopback(room.link)) print(LOOPBACK_WARNING);
  else if (isInteractive() && !brief) print(...qrLines(room.link));
  print(`Waiting for a friend to join.${isInteractive() ? ' Type cancel to withdraw the invitation.' : ''}`);
}

/** Takes entries until the game is over or the person leaves, and gives the last words. */
async function converse(
  attendance: Attendance,
  plain: PlainGame,
  settings: PlainSettings,
  keyboard: Keyboard,
): Promise<string> {
  const { room, flush } = attendance;
  const computer = new Computer(inThisThread);
  const reporter = new Reporter();
  /** What has been typed and not yet done. A move waits here for its turn, and a script's later lines wait behind it. */
  const held: string[] = [];
  let hasInput = true;
  const isAnyTime = (typed: string): boolean =>
    isHelp(typed) || findEntry<Attending>([...COMMON_ENTRIES, ...LIVE_ENTRIES], typed) !== undefined;

  for (;;) {
    const now = room.snapshot();
    const { state, table, connection, isSending, problem } = now;
    if (problem) throw badInput(problem.message);
    reporter.say('trouble', describeTrouble(now));

    const attending = table && { room, table, plain, computer, scene: table.snapshot() };
    const { phase, summary } = table?.snapshot() ?? {};
    // A move is told only once the server has stored it.
    if (attending && state && !isSending) await reporter.tell(attending, state, settings);
    const stored = await flush();
    if (!stored.ok) warn(stored.error.message);
    if (room.snapshot() !== now) continue;

    const leaving = summary
      ? resultLine(summary)
      : state?.seat === undefined
        ? 'You have left.'
        : 'Your seat is kept: "parlour resume" returns to it.';
    const isFree = connection === 'online' && !isSending;
    if (summary && (!settings.stay || (!hasInput && held.length === 0 && isFree && !state?.offer)))
      return leaving;
    if (summary) reporter.say('over', `${table?.snapshot().message ?? ''} Type help, or quit.`);

    const [next] = held;
    if (!table && next?.toLowerCase() === 'cancel') {
      held.shift();
      room.cancel();
      const later = await room.until(({ connection, isSending }) => connection === 'closed' || !isSending);
      await flush();
      if (later.connection === 'closed') return 'The invitation is cancelled.';
      continue;
    }
    if (next !== undefined && isQuit(next) && (!isSending || isInteractive())) return leaving;
    if (
      next !== undefined &&
      attending &&
      isFree &&
      (phase !== 'waiting' || state?.seat === undefined || isAnyTime(next))
    ) {
      held.shift();
      const reply = await obey(attending, LIVE_ENTRIES, next);
      print(...(reply.ok ? reply.value : [reply.error.message]));
    } else if (!hasInput && next === undefined && phase === 'turn') {
      return leaving;
    } else if (hasInput && (next === undefined || isInteractive())) {
      const typed = await keyboard.askUntil('', room);
      if (typed === undefined) hasInput = false;
      else if (typed !== INTERRUPTED && typed !== '')
        held[isQuit(typed) || isAnyTime(typed) ? 'unshift' : 'push'](typed);
    } else {
      await room.until((later) => later !== now);
    }
  }
}

/** Plays or watches a live game line by line, until it is over or the person leaves. */
export async function playLive(
  request: LiveRequest,
  library: Library,
  settings: PlainSettings,
  loadPlain: (game: GameId) => Promise<{ readonly plain: PlainGame }>,
): Promise<void> {
  const attendance = attend(request, library);
  const keyboard = new Keyboard();
  try {
    const state = await firstState(attendance, request.kind === 'return');
    // The seat is stored before anything is said, so that a person who leaves at once can return to it.
    await attendance.flush();
    if (state.seat !== undefined && state.occupants.includes(null)) invite(attendance, state, settings);
    else if (state.occupants.includes(null)) print('Waiting for the game to start.');
    const { plain } = await loadPlain(unwrap(parseGameId(state.game)));
    print(await converse(attendance, plain, settings, keyboard));
  } finally {
    attendance.room.close();
    await keyboard.close();
  }
}
