import { EventController, type EventSnapshot, type EventView } from '@parlour/client/events';
import { formatDuration, t } from '@parlour/engine';
import type { Library } from '@parlour/engine/saves';
import type { EventAddress } from '@parlour/online';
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
  { trouble, nextRoundAt }: EventSnapshot,
  firstRound: number,
): void {
  reporter.say('trouble', trouble);
  for (const [index, boards] of view.rounds.entries()) {
    if (index < firstRound) continue;
    reporter.say(`round ${index}`, t('Round {round}', { round: index + 1 }));
    for (const board of boards) reporter.say(`board ${index} ${board.board}`, boardLine(board));
  }
  if (view.phase === 'between' || view.phase === 'finished')
    reporter.say('standings', standingsLines(view).join('\n'));
  // A count of the games that are left would come again after every result.
  const moment =
    view.phase === 'playing' ? `${view.rounds.length} ${String(view.ownBoard?.isPending)}` : view.message;
  if (view.phase !== 'finished') reporter.say('message', view.message, moment);
  const time = nextRoundAt === undefined ? undefined : formatDuration(nextRoundAt - Date.now());
  reporter.say('next', time && t('The next round starts in {time}.', { time }), time && view.rounds.length);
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

/** Plays in an event or follows it, line by line, until it is over or the person leaves. */
export async function playEvent(
  request: EventVisit,
  library: Library,
  settings: PlainSettings,
): Promise<void> {
  const { kind, address, computer } = request;
  const name = request.name || (computer && nameOf(computer));
  const event =
    kind === 'watch'
      ? EventController.watch(address, eventServices())
      : await EventController.open(address, eventServices(), name);
  const input = { keyboard: new Keyboard(), held: [] };
  const reporter = new Reporter();
  const played = new Set<string>();
  let isTyping = isInteractive() && !computer;
  try {
    const first = await firstView(event);
    const game = gameOf(first.game);
    if (typeof computer === 'string') chooseLevel(game, computer);
    if (kind === 'join') await takePlace(event, first, name);
    print(first.title, first.terms.join(' · '));

    for (;;) {
      const now = event.snapshot();
      const { view = first, problem } = now;
      if (problem) throw badInput(problem.message);
      report(reporter, view, now, first.rounds.length - 1);
      if (view.phase === 'finished') return print(`Result: ${view.message}`);
      if (!isTyping && kind === 'join' && view.you?.isWithdrawn !== false && !view.ownBoard?.isPending)
        return print(`Result: ${view.placing ?? view.message}`);

      const room = view.ownBoard?.isPending ? view.ownBoard.room : undefined;
      if (room && !played.has(room.code)) {
        played.add(room.code);
        const { ending } = await playRoom(
          { kind: 'return', address: room, computer },
          library,
          settings,
          () => game.plain(),
          input,
        );
        if (ending === undefined) return print(t('You are still in the event: join it again to go on.'));
        print(ending);
      } else if (isTyping) {
        const typed = await input.keyboard.askUntil('', event);
        if (typed === undefined) isTyping = false;
        else if (typed === INTERRUPTED || typed === '') continue;
        else if (isQuit(typed))
          return print(
            view.can.leave ? t('You are still in the event: join it again to go on.') : t('You have left.'),
          );
        else print(...(await obey(event, view, typed.toLowerCase())));
      } else await event.until((later) => later !== now);
    }
  } finally {
    event.close();
    await input.keyboard.close();
  }
}
