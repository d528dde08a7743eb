import { EventController, type EventSnapshot, type EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { commaList, formatDuration } from '@parlour/engine/internal';
import type { Library } from '@parlour/engine/saves';
import type { EventAddress } from '@parlour/online/internal';
import { chooseLevel } from '../args/choices.ts';
import { gameOf } from '../games/installed.ts';
import { badCall, badInput, orFail } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import { nameOf, type SeatComputer } from '../live/computer-seat.ts';
import { eventServices, firstView } from '../live/events.ts';
import { isQuit } from './entries.ts';
import { boardLine, standingsLines } from './event-lines.ts';
import { INTERRUPTED, Keyboard } from './keyboard.ts';
import { Reporter } from './live-reporter.ts';
import { playRoom } from './live.ts';
import type { PlainSettings } from './telling.ts';

/** What a person wants of an event. It is plain data. */
export interface EventVisit {
  readonly kind: 'join' | 'watch';
  readonly address: EventAddress;
  readonly name?: string | undefined;
  readonly computer?: SeatComputer | undefined;
}

/** Prints each pairing and each result once, and the table whenever a round is over. */
function report(
  reporter: Reporter,
  view: EventView,
  { connection, trouble, nextRoundAt }: EventSnapshot,
  firstRound: number,
): void {
  reporter.announce('trouble', trouble, [connection === 'offline']);
  for (const [index, boards] of view.rounds.entries()) {
    if (index < firstRound) continue;
    reporter.announce(`round ${index}`, t('Round {round}', { round: index + 1 }), []);
    for (const board of boards)
      reporter.announce(`board ${index} ${board.board}`, boardLine(board), [
        board.kind,
        board.names,
        board.score,
        board.isForfeit,
      ]);
  }
  if (view.phase === 'between' || view.phase === 'finished')
    reporter.announce(
      'standings',
      standingsLines(view).join('\n'),
      view.standings.map(({ name, rank, points, tiebreak, isWithdrawn }) => [
        name,
        rank,
        points,
        tiebreak,
        isWithdrawn,
      ]),
    );
  // A count of the games that are left would come again after every result.
  const { phase, rounds, ownBoard, you, standings } = view;
  const moment =
    phase === 'playing'
      ? [rounds.length, ownBoard?.isPending]
      : [phase, rounds.length, you?.isWithdrawn, phase === 'entry' && standings.length];
  if (view.phase !== 'finished') reporter.announce('message', view.message, moment);
  const time = nextRoundAt === undefined ? undefined : formatDuration(nextRoundAt - Date.now());
  reporter.announce('next', time && t('The next round starts in {time}.', { time }), [rounds.length]);
}

/** Does an entry that is typed between games. */
async function obey(event: EventController, view: EventView, entry: string): Promise<string[]> {
  if (entry === 'standings') return standingsLines(view);
  if (entry !== 'withdraw' && entry !== 'return')
    return [t('Between games, type standings, withdraw, return or quit.')];
  const done = await (entry === 'withdraw' ? event.withdraw() : event.reinstate());
  return done.ok ? [] : [done.error.message];
}

async function takePlace(event: EventController, view: EventView, name: string | undefined): Promise<void> {
  if (event.playerLink === undefined) {
    if (name === undefined)
      throw badCall(t('To enter {title}, give your name with --name.', { title: view.title }));
    orFail(await event.join(name));
  }
  const stored = await event.stored();
  if (!stored.ok) warn(`${stored.error.message} ${event.playerLink ?? ''}`);
}

/** Plays each round as it comes, until the event is over or the person leaves. It gives the last words. */
async function follow(
  event: EventController,
  { kind, computer }: EventVisit,
  library: Library,
  settings: PlainSettings,
  keyboard: Keyboard,
): Promise<string> {
  const first = await firstView(event);
  const input = { keyboard, held: [] };
  const reporter = new Reporter();
  const played = new Set<string>();
  let isTyping = isInteractive() && !computer;
  for (;;) {
    const now = event.snapshot();
    const { view = first, problem } = now;
    if (problem) throw badInput(problem.message);
    report(reporter, view, now, first.rounds.length - 1);
    if (view.phase === 'finished') return t('Result: {result}', { result: view.message });
    const isOut = kind === 'join' && view.you?.isWithdrawn !== false && !view.ownBoard?.isPending;
    if (isOut && !isTyping) return t('Result: {result}', { result: view.placing ?? view.message });
    const farewell = view.can.leave
      ? t('You are still in the event: join it again to go on.')
      : t('You have left.');

    const room = view.ownBoard?.isPending ? view.ownBoard.room : undefined;
    if (room && !played.has(room.code)) {
      played.add(room.code);
      const request = { kind: 'return', address: room, computer } as const;
      const { ending } = await playRoom(request, library, settings, (game) => gameOf(game).plain(), input);
      if (ending === undefined) return t('You are still in the event: join it again to go on.');
      print(ending);
    } else if (isTyping) {
      const typed = await keyboard.askUntil('', event);
      if (typed === undefined) isTyping = false;
      else if (typed === INTERRUPTED || typed === '') continue;
      else if (isQuit(typed)) return farewell;
      else print(...(await obey(event, view, typed.toLowerCase())));
    } else await event.until((later) => later !== now);
  }
}

/** Plays in an event or follows it, line by line. */
export async function playEvent(visit: EventVisit, library: Library, settings: PlainSettings): Promise<void> {
  const { kind, address, computer } = visit;
  const name = visit.name ?? (computer && nameOf(computer));
  const services = eventServices();
  const event =
    kind === 'watch'
      ? EventController.watch(address, services)
      : await EventController.open(address, services, name);
  const keyboard = new Keyboard();
  try {
    const view = await firstView(event);
    if (typeof computer === 'string') chooseLevel(gameOf(view.game), computer);
    if (kind === 'join') await takePlace(event, view, name);
    print(view.title, commaList(view.terms));
    print(await follow(event, visit, library, settings, keyboard));
  } finally {
    event.close();
    await keyboard.close();
  }
}
