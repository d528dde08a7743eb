import { Computer } from '@parlour/ai';
import { onOwnTurn } from '@parlour/client/live';
import { refuse, t, type Result } from '@parlour/engine';
import type { Library } from '@parlour/engine/saves';
import type { LiveRoom, RoomState } from '@parlour/online';
import {
  describeTrouble,
  describeWait,
  formatRoomCode,
  isLoopback,
  LOOPBACK_WARNING,
} from '@parlour/online/internal';
import { chooseLevel } from '../args/choices.ts';
import { gameOf } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { isInteractive, writeOut } from '../io/stdio.ts';
import { inThisThread } from '../io/this-thread.ts';
import { nameOf, playSeatAs, type SeatComputer } from '../live/computer-seat.ts';
import { enterRoom, qrLines, type RoomSession, type LiveRequest } from '../live/rooms.ts';
import { homeFolder } from '../storage/home.ts';
import { SettingsFile } from '../storage/settings.ts';
import { isQuit, obey } from './entries.ts';
import type { PlainGame } from './game.ts';
import { INTERRUPTED, Keyboard } from './keyboard.ts';
import { awaitsAnswer, isAnyTime, isDue, LIVE_ENTRIES } from './live-entries.ts';
import { Reporter } from './live-reporter.ts';
import { resultLine, type PlainSettings } from './telling.ts';

/** Where entries come from. It may last through several games. */
interface Input {
  readonly keyboard: Keyboard;
  /** What has been typed and not yet done. A move waits here for its turn, and a script's later lines wait behind it. */
  readonly held: string[];
}

type LoadPlain = (game: string) => Promise<{ readonly plain: PlainGame }>;

/** How long a server has to give its first answer, unless a seat there is being returned to. */
const FIRST_ANSWER_MS = 5000;

async function firstState({ room }: RoomSession, isPatient: boolean): Promise<RoomState> {
  const giveUp = (): void =>
    room.close(
      refuse(
        'unreachable',
        '{server} cannot be reached. It may be down, or a proxy or firewall may be blocking WebSockets.',
        { server: room.server },
      ).error,
    );
  const timer = setTimeout(
    isPatient ? () => warn(t('The server cannot be reached. Parlour keeps trying.')) : giveUp,
    FIRST_ANSWER_MS,
  );
  const { state, problem } = await room.until(
    (now) => now.connection === 'closed' || (now.state !== undefined && !now.isSending),
  );
  clearTimeout(timer);
  if (problem || !state) throw badInput(problem?.message ?? t('The server closed the connection.'));
  return state;
}

/** Takes a seat for the computer or a program, once the room's game is known to have its level. */
async function seatComputer(
  { room }: RoomSession,
  state: RoomState,
  asked: SeatComputer,
  name = '',
): Promise<void> {
  const player = typeof asked === 'string' ? chooseLevel(gameOf(state.game), asked) : asked;
  if (state.seat === undefined) room.sit(name || nameOf(player));
  const now = await room.until(({ connection, isSending }) => connection === 'closed' || !isSending);
  if (now.state?.seat === undefined) throw badInput(now.problem?.message ?? t('Every seat is taken.'));
  playSeatAs(room, player, warn);
}

function invite({ room }: RoomSession, state: RoomState, { brief }: PlainSettings): void {
  const { code, seat, occupants } = state;
  print(
    t('Invite: {link}', { link: room.link }),
    t('The code to read aloud is {code}.', { code: formatRoomCode(code) }),
  );
  if (isLoopback(room.link)) print(t(LOOPBACK_WARNING));
  else if (isInteractive() && !brief) print(...qrLines(room.link));
  const canCancel = isInteractive() && seat !== undefined;
  if (occupants.includes(null))
    print(`${describeWait(state)}${canCancel ? ` ${t('Type cancel to withdraw the invitation.')}` : ''}`);
}

function farewell(room: LiveRoom, stored: Result<unknown>): string {
  if (room.snapshot().state?.seat === undefined) return t('You have left.');
  return !stored.ok && stored.error.code === 'seat-not-kept'
    ? t('To return to your seat, give this link to "parlour join", and keep it secret: {link}', {
        link: room.seatLink,
      })
    : t('Your seat is kept: "parlour resume" returns to it.');
}

/** Plain mode has no escape codes, so of the signs that it is a person's turn it has only the bell. */
async function ringOnOwnTurn(room: LiveRoom): Promise<void> {
  const { turnAlert } = (await SettingsFile.open(homeFolder())).snapshot();
  if (turnAlert === 'all') onOwnTurn(room, () => writeOut('\x07', () => undefined));
}

/** Takes entries until the game is over or the person leaves, and gives the last words. */
async function converse(
  session: RoomSession,
  plain: PlainGame,
  settings: PlainSettings,
  { keyboard, held }: Input,
  isComputer: boolean,
): Promise<string> {
  const { room, flush } = session;
  const computer = new Computer(inThisThread);
  const reporter = new Reporter();
  let hasInput = !isComputer;

  for (;;) {
    const now = room.snapshot();
    const { state, table, panel, connection, isSending, problem } = now;
    if (problem) throw badInput(problem.message);
    const isOffline = connection === 'offline';
    reporter.announce(
      'trouble',
      describeTrouble(now),
      isOffline ? [isOffline, isSending] : [now.refusal?.code, state?.clock?.isPaused],
    );

    const context = table && { room, table, plain, computer, scene: table.snapshot() };
    const { phase, summary, message = '' } = table?.snapshot() ?? {};
    // A move is told only once the server has stored it.
    if (context && state && panel && !isSending) await reporter.tell(context, state, panel, settings);
    const stored = await flush();
    if (reporter.isNew('unstored', stored.ok ? undefined : stored.error.code) && !stored.ok)
      warn(stored.error.message);
    if (room.snapshot() !== now) continue;

    const ending = state?.calledOff ? message : summary && resultLine(summary);
    const leaving = ending ?? farewell(room, stored);
    const isFree = connection === 'online' && !isSending;
    const isDone = !isComputer && !hasInput && held.length === 0 && isFree && !awaitsAnswer(now);
    // A watcher whose input has ended would otherwise stay in the past, and miss the result.
    if (isDone && table?.snapshot().isEarlier) {
      room.step(Infinity);
      continue;
    }
    // Staying after an event's game would allow its review while the round goes on.
    if (summary && (!settings.stay || isDone || state?.event)) return leaving;
    reporter.announce('over', summary && `${message} ${t('Type help, or quit.')}`, [state?.round]);

    const [next] = held;
    if (!table && next?.toLowerCase() === 'cancel') {
      held.shift();
      room.cancel();
      const later = await room.until(({ connection, isSending }) => connection === 'closed' || !isSending);
      await flush();
      if (later.connection === 'closed') return t('The invitation is cancelled.');
      continue;
    }
    if (next !== undefined && isQuit(next) && (!isSending || isInteractive())) return leaving;
    // What a person types while the connection is lost goes to the room, which keeps it even if they quit.
    const takesEntry = isFree || (isInteractive() && !isSending);
    if (next !== undefined && context && takesEntry && isDue(next, now)) {
      held.shift();
      const reply = await obey(context, LIVE_ENTRIES, next);
      print(...(reply.ok ? reply.value : [reply.error.message]));
    } else if (isDone && phase === 'turn') {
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

/** Plays or watches a room until its game is over or the person leaves. It gives the last words, and any result. */
export async function playRoom(
  request: LiveRequest,
  library: Library,
  settings: PlainSettings,
  loadPlain: LoadPlain,
  input: Input,
): Promise<{ readonly lastWords: string; readonly ending: string | undefined }> {
  const session = enterRoom(request, library);
  try {
    const first = await firstState(session, request.kind === 'return');
    const { computer } = request;
    if (computer) await seatComputer(session, first, computer, request.kind === 'join' ? request.name : '');
    await session.seating;
    const state = session.room.snapshot().state ?? first;
    // The seat is stored before anything is said, so that a person who leaves at once can return to it.
    await session.flush();
    const isWaiting = state.seat !== undefined && state.occupants.includes(null);
    if (request.kind === 'invite' || (isWaiting && !computer)) invite(session, state, settings);
    else if (state.occupants.includes(null)) print(t('Waiting for the game to start.'));
    if (isInteractive() && !computer) await ringOnOwnTurn(session.room);
    const { plain } = await loadPlain(state.game);
    const lastWords = await converse(session, plain, settings, input, computer !== undefined);
    const { summary, message } = session.room.snapshot().table?.snapshot() ?? {};
    return { lastWords, ending: summary && message };
  } finally {
    session.room.close();
  }
}

/** Plays or watches a live game line by line, until it is over or the person leaves. */
export async function playLive(
  request: LiveRequest,
  library: Library,
  settings: PlainSettings,
  loadPlain: LoadPlain,
): Promise<void> {
  const keyboard = new Keyboard();
  try {
    print((await playRoom(request, library, settings, loadPlain, { keyboard, held: [] })).lastWords);
  } finally {
    await keyboard.close();
  }
}
