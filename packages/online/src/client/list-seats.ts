// What a device asks a server about all of its seats at once, without counting as present in their rooms.
import { refuse, type Problem } from '@parlour/engine';
import { PROTOCOL_VERSION, SEATS_PER_LIST } from '../protocol.ts';
import type { ClientMessage, HeldSeat, ListedRoom, PushTarget, SeatQuery } from '../protocol.ts';
import type { ServerAddresses, ServerMessage } from '../protocol.ts';
import { ServerSocket, type SocketClass } from './socket.ts';

/** What one server said about some seats, and about itself. */
export interface SeatAnswers extends ServerAddresses {
  /** In the order asked: `null` if the server does not know the seat, and `undefined` if it did not say. */
  readonly rooms: readonly (ListedRoom | null | undefined)[];
  /** Why some were not answered. */
  readonly problem: Problem | undefined;
  readonly pushKey?: string | undefined;
}

const CONNECT_MS = 2000;
const ANSWER_MS = 10_000;

const unreachable = (): Problem =>
  refuse('unreachable', 'The server cannot be reached, so this may be out of date.').error;
const tooOld = (): Problem =>
  refuse('wrong-version', 'The server is too old to list games, so this may be out of date.').error;

/** Sends `first`, and then whatever `next` makes of each answer, until that is nothing. It gives what cut this short. */
function converse(
  server: string,
  WebSocket: SocketClass | undefined,
  first: ClientMessage,
  next: (answer: ServerMessage) => ClientMessage | undefined,
): Promise<Problem | undefined> {
  return new Promise((resolve) => {
    let timer = setTimeout(() => finish(unreachable()), CONNECT_MS);
    function ask(message: ClientMessage | undefined): void {
      clearTimeout(timer);
      timer = setTimeout(() => finish(unreachable()), ANSWER_MS);
      if (message) socket.send(message);
      else finish(undefined);
    }
    const socket = new ServerSocket(server, WebSocket, {
      onOpen: () => ask(first),
      onMessage(message) {
        if (message.type === 'refused') finish(message.code === 'bad-message' ? tooOld() : message);
        else if (message.type !== 'pong') ask(next(message));
      },
      onLost: () => finish(unreachable()),
    });

    let isFinished = false;
    function finish(problem: Problem | undefined): void {
      clearTimeout(timer);
      if (isFinished) return;
      isFinished = true;
      socket.close();
      resolve(problem);
    }
  });
}

/** Asks a server about any number of seats, over one socket. */
export async function listSeats(
  server: string,
  seats: readonly SeatQuery[],
  WebSocket: SocketClass | undefined,
): Promise<SeatAnswers> {
  const rooms: (ListedRoom | null | undefined)[] = seats.map(() => undefined);
  const pending = seats.map((query, index) => ({ query, index }));
  let about: Omit<SeatAnswers, 'rooms' | 'problem'> = {};

  function take(answers: readonly (ListedRoom | null)[]): void {
    for (const [place, { query, index }] of pending.splice(0, answers.length).entries()) {
      const answer = answers[place];
      rooms[index] = answer && { ...answer, states: [...(rooms[index]?.states ?? []), ...answer.states] };
      const last = answer?.seen === undefined ? answer?.states.at(-1) : undefined;
      if (last) pending.push({ query: { ...query, round: last.round + 1 }, index });
    }
  }
  const question = (): ClientMessage => ({
    type: 'list',
    version: PROTOCOL_VERSION,
    seats: pending.slice(0, SEATS_PER_LIST).map(({ query }) => query),
  });

  const problem = await converse(server, WebSocket, question(), (answer) => {
    if (answer.type !== 'listed' || (answer.rooms.length === 0 && pending.length > 0)) return undefined;
    about = { publicUrl: answer.publicUrl, lanUrl: answer.lanUrl, pushKey: answer.pushKey };
    take(answer.rooms);
    return pending.length > 0 ? question() : undefined;
  });
  return { ...about, rooms, problem };
}

/** Has a server notify a browser of the turns of these seats and no others. It gives why it will not, if it will not. */
export function requestNotifications(
  server: string,
  target: PushTarget,
  seats: readonly HeldSeat[],
  WebSocket: SocketClass | undefined,
): Promise<Problem | undefined> {
  const pending = seats.map(({ code, token }) => ({ code, token }));
  const request = (replaces: boolean): ClientMessage => ({
    ...{ type: 'notify', version: PROTOCOL_VERSION, target, replaces },
    seats: pending.splice(0, SEATS_PER_LIST),
  });
  return converse(server, WebSocket, request(true), () => (pending.length > 0 ? request(false) : undefined));
}
