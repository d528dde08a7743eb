import { EventController, eventGames, readEventForm, type EventView } from '@parlour/client/events';
import { oneOf, refuse, t } from '@parlour/engine';
import { formatTimeControl, quote } from '@parlour/engine/internal';
import { isLoopback, LOOPBACK_WARNING, parseEventLink, parseServerUrl } from '@parlour/online/internal';
import { MAX_ROUNDS } from '@parlour/online/event/internal';
import {
  chooseGame,
  chooseLevel,
  chooseOptions,
  chooseTime,
  openingFlags,
  optionFlags,
  TIME_FLAG,
  DAYS_FLAG,
} from '../args/choices.ts';
import { JSON_FLAG, type Call, type Command, type Flag } from '../args/command.ts';
import { games } from '../games/installed.ts';
import { badCall, badInput, orFail } from '../io/command-error.ts';
import { print, printJson, warn } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import { eventServices, firstView } from '../live/events.ts';
import { qrLines } from '../live/rooms.ts';
import { boardLine, standingsLines } from '../plain/event-lines.ts';

const LINK = '"http://192.168.1.20:4173/#/event/K7QM-2XBD"';
const SERVER_FLAG: Flag = { name: 'server', value: 'URL', help: 'The address that "parlour serve" gave.' };
const LINK_NOTE = "LINK is the event's link, or its short code with --server.";
const KEY_NOTE = `${LINK_NOTE} This device must hold the organiser's key.`;
const GIVE_UP_MS = 30_000;

/** What a command can ask of an event that has loaded. `view` gives it as it now stands. */
type Work = (event: EventController, view: () => EventView) => Promise<void> | void;

async function workOn(event: EventController, work: Work): Promise<void> {
  const { error } = refuse(
    'unanswered',
    'The server has stopped answering. That may or may not have been done, so look before you try again.',
  );
  const timer = setTimeout(() => event.close(error), GIVE_UP_MS);
  try {
    const first = await firstView(event);
    await work(event, () => event.snapshot().view ?? first);
  } finally {
    clearTimeout(timer);
    event.close();
    await event.stored();
  }
}

async function withEvent(call: Call, work: Work): Promise<void> {
  const address = orFail(parseEventLink(call.operand(), call.text('server')));
  await workOn(await EventController.open(address, eventServices()), work);
}

function asOrganiser(call: Call, work: Work): Promise<void> {
  return withEvent(call, (event, view) => {
    if (view().isOrganiser) return work(event, view);
    throw badInput(
      t(
        'Only the organiser can do that, and this device does not hold the event\'s key. "parlour event key" moves it from the one that does.',
      ),
    );
  });
}

const create: Command = {
  operands: ['GAME'],
  flags: [
    SERVER_FLAG,
    { name: 'title', value: 'T', help: 'What the players see.' },
    { name: 'rounds', value: 'N', help: 'Usually 5, or in a round robin as many as it takes.' },
    { name: 'pairing', value: 'NAME', help: 'Choose swiss, which is usual, or round-robin.' },
    TIME_FLAG,
    DAYS_FLAG,
    { name: 'fill', value: 'LEVEL', help: 'Give the odd player a computer in place of a bye.' },
    {
      name: 'pause',
      value: 'S',
      help: 'Start each later round by itself, S seconds after the last game ends.',
    },
    {
      name: 'wait',
      value: 'S',
      help: 'A player who makes no first move in S seconds forfeits. Usually 300.',
    },
    JSON_FLAG,
    ...eventGames(games).flatMap(optionFlags),
    ...eventGames(games).flatMap(openingFlags),
  ],
  notes: [
    `GAME is ${oneOf(eventGames(games).map(({ id }) => id))}. This device keeps the organiser's key. Players open the link in a browser, or give it to "parlour join".`,
  ],
  examples: ['parlour event new othello --server http://192.168.1.20:4173 --title "Club night" --time 10+5'],

  async run(call) {
    const game = chooseGame(call.operand());
    const [time, fill] = [chooseTime(call), call.text('fill')];
    const form = {
      game: game.id,
      title: call.text('title') ?? call.missing('title'),
      options: await chooseOptions(call, game),
      time: time && formatTimeControl(time),
      balanced: call.choice('opening', ['balanced']) !== undefined,
      pairing: call.choice('pairing', ['swiss', 'round-robin']),
      rounds: call.integer('rounds', 1, MAX_ROUNDS),
      fill: fill === undefined ? undefined : chooseLevel(game, fill),
      pause: call.text('pause'),
      wait: call.text('wait'),
    };
    const setup = orFail(await readEventForm(games, form), badCall);
    const server = orFail(parseServerUrl(call.text('server') ?? call.missing('server')), badCall);
    await workOn(EventController.create(server, setup, eventServices()), async (event) => {
      const { link, organiserLink = '' } = event;
      const stored = await event.stored();
      if (!stored.ok) warn(`${stored.error.message} ${organiserLink}`);
      if (call.has('json')) {
        printJson({ link });
        return;
      }
      print(t('Event: {link}', { link }));
      if (isLoopback(link)) print(t(LOOPBACK_WARNING));
      else if (isInteractive()) print(...qrLines(link));
      print(t('When everyone has entered, give the link to "parlour event start".'));
    });
  },
};

const add: Command = {
  operands: ['LINK', 'NAME...'],
  joinsWords: true,
  flags: [SERVER_FLAG],
  notes: [KEY_NOTE, 'Put a name that has a space in quotes.'],
  examples: [`parlour event add ${LINK} Ann "Bob Lee"`],
  run: (call) =>
    asOrganiser(call, async (event) => {
      const names = call.words.slice(1);
      orFail(await event.add(names));
      print(t('{count, plural, one {# player is} other {# players are}} entered.', { count: names.length }));
    }),
};

function printPairings(call: Call, { rounds }: EventView, round: number): void {
  const boards = rounds[round - 1];
  if (!boards) throw badInput(t('Round {round} has not been paired.', { round: Math.max(1, round) }));
  if (!call.has('json')) print(t('Round {round}', { round }), ...boards.map(boardLine));
  else for (const { board, names, score } of boards) printJson({ round, board, players: names, score });
}

const start: Command = {
  operands: ['LINK'],
  flags: [SERVER_FLAG, JSON_FLAG],
  notes: [KEY_NOTE],
  examples: [`parlour event start ${LINK}`],
  run: (call) =>
    asOrganiser(call, async (event, view) => {
      const round = view().rounds.length + 1;
      orFail(await event.start());
      printPairings(call, view(), round);
    }),
};

const ROUND_FLAG: Flag = { name: 'round', value: 'N', help: 'An earlier round, in place of the latest.' };

const pairings: Command = {
  operands: ['LINK'],
  flags: [ROUND_FLAG, SERVER_FLAG, JSON_FLAG],
  notes: [LINK_NOTE],
  examples: [`parlour event pairings ${LINK}`],
  run(call) {
    const round = call.integer('round', 1, MAX_ROUNDS);
    return withEvent(call, (_, view) => printPairings(call, view(), round ?? view().rounds.length));
  },
};

const result: Command = {
  operands: ['LINK', 'BOARD', 'SCORE'],
  joinsWords: true,
  flags: [ROUND_FLAG, SERVER_FLAG],
  notes: [
    KEY_NOTE,
    'SCORE has the first seat first: 1-0, 0-1, draw, or 0-0 if neither came. Where scores count, give them, as in 40-24. It stops a live game that is still going on.',
  ],
  examples: [`parlour event result ${LINK} 3 40-24`],
  run(call) {
    const given = call.integer('round', 1, MAX_ROUNDS);
    if (!/^\d{1,4}$/.test(call.operand(1)))
      throw badCall(t("BOARD is a board's number, not {typed}.", { typed: quote(call.operand(1)) }));
    const board = Number(call.operand(1));
    return asOrganiser(call, async (event, view) => {
      const round = given ?? Math.max(1, view().rounds.length);
      orFail(await event.setResult(round, board, call.operand(2)));
      const entered = view().rounds[round - 1]?.[board - 1];
      if (entered) print(t('Round {round}', { round }), boardLine(entered));
    });
  },
};

function changeStanding(verb: 'withdraw' | 'reinstate'): Command {
  return {
    operands: ['LINK', 'NAME'],
    joinsWords: true,
    flags: [SERVER_FLAG],
    notes: [`${LINK_NOTE} This device must hold the organiser's key, or be where that person entered.`],
    examples: [`parlour event ${verb} ${LINK} Ann`],
    async run(call) {
      const address = orFail(parseEventLink(call.operand(), call.text('server')));
      const name = call.operand(1);
      await workOn(await EventController.open(address, eventServices(), name), async (event) => {
        orFail(await event[verb](orFail(event.playerNamed(name))));
        const values = { name: quote(name) };
        print(
          verb === 'withdraw'
            ? t('{name} is left out of later rounds.', values)
            : t('{name} is in from the next round.', values),
        );
      });
    },
  };
}

const finish: Command = {
  operands: ['LINK'],
  flags: [SERVER_FLAG],
  notes: [KEY_NOTE],
  examples: [`parlour event finish ${LINK}`],
  run: (call) =>
    asOrganiser(call, async (event, view) => {
      orFail(await event.finish());
      print(view().message);
    }),
};

const standings: Command = {
  operands: ['LINK'],
  flags: [SERVER_FLAG, JSON_FLAG],
  notes: [LINK_NOTE],
  examples: [`parlour event standings ${LINK}`],
  run: (call) =>
    withEvent(call, (_, view) => {
      if (!call.has('json')) print(view().title, view().heading, ...standingsLines(view()));
      else
        for (const { rank, name, points, tiebreak, isWithdrawn } of view().standings)
          printJson({ rank, name, points, tiebreak, ...(isWithdrawn && { withdrawn: true }) });
    }),
};

const FORMATS = ['csv', ...new Set(games.flatMap(({ eventFormat }) => eventFormat?.extension ?? []))];

const exporting: Command = {
  operands: ['LINK'],
  flags: [
    {
      name: 'to',
      value: 'FORMAT',
      help: `Choose ${oneOf(FORMATS)}: csv is the cross-table, and another is the games.`,
    },
    SERVER_FLAG,
  ],
  notes: [LINK_NOTE],
  examples: [`parlour event export ${LINK} --to csv > table.csv`],
  run(call) {
    const format = call.choice('to', FORMATS) ?? call.missing('to');
    return withEvent(call, async (event) => {
      const text = orFail(await event.exportAs(format));
      if (text !== '') print(text.replace(/\n$/, ''));
    });
  },
};

const key: Command = {
  operands: ['LINK'],
  flags: [SERVER_FLAG, JSON_FLAG],
  notes: [
    "It prints the organiser's private link. Open that in a browser, or give it to this command on another device, and that device holds the key too.",
  ],
  examples: [`parlour event key ${LINK}`],
  run: (call) =>
    asOrganiser(call, async (event) => {
      const { organiserLink: link = '' } = event;
      orFail(await event.stored());
      if (call.has('json')) printJson({ link });
      else
        print(
          t('This device holds the key. Whoever has this link can change the event, so keep it secret:'),
          link,
        );
    }),
};

/** By the word after `event`. */
export const commands = {
  new: create,
  add,
  start,
  pairings,
  result,
  withdraw: changeStanding('withdraw'),
  reinstate: changeStanding('reinstate'),
  finish,
  standings,
  export: exporting,
  key,
} satisfies Record<string, Command>;
