import { refuse, type Problem } from '@parlour/engine';
import { PROTOCOL_VERSION, SEATS_PER_LIST, type ListedRoom, type SeatQuery } from '../protocol.ts';
import { ServerSocket, type SocketClass } from './socket.ts';

/** What one server said about some seats. */
export interface SeatAnswers {
  /** In the order asked: `null` if the server does not know the seat, and `undefined` if it did not say. */
  readonly rooms: readonly (ListedRoom | null | undefined)[];
  /** Why some were not answered. */
  readonly problem: Problem | undefined;
}

const CONNECT_MS = 2000;
const FINISH_MS = 10_000;

const unreachable = (): Problem =>
  refuse('unreachable', 'The server cannot be reached, so this may be out of date.').error;
const tooOld = (): Problem =>
  refuse('wrong-version', 'The server is too old to list games, so this may be out of date.').error;

/** Asks a server about any number of seats, over one socket and without counting as present in their rooms. */
export function listSeats(
  server: string,
  seats: readonly SeatQuery[],
  WebSocket: SocketClass | undefined,
): Promise<SeatAnswers> {
  const rooms: (ListedRoom | null | undefined)[] = seats.map(() => undefined);
  const pending = seats.map((query, index) => ({ query, index }));

  function take(answers: readonly (ListedRoom | null)[]): void {
    for (const [place, { query, index }] of pending.splice(0, answers.length).entries()) {
      const answer = answers[place];
      rooms[index] = answer && { ...answer, states: [...(rooms[index]?.states ?? []), ...answer.states] };
      const last = answer?.seen === undefined ? answer?.states.at(-1) : undefined;
      if (last) pending.push({ query: { ...query, round: last.round + 1 }, index });
    }
  }

  return new Promise((resolve) => {
    let timer = setTimeout(() => finish(unreachable()), CONNECT_MS);
    const ask = (): void => {
      const asked = pending.slice(0, SEATS_PER_LIST).map(({ query }) => query);
      socket.send({ type: 'list', version: PROTOCOL_VERSION, seats: asked });
    };
    const socket = new ServerSocket(server, WebSocket, {
      onOpen() {
        clearTimeout(timer);
        timer = setTimeout(() => finish(unreachable()), FINISH_MS);
        ask();
      },
      onMessage(message) {
        if (message.type === 'refused') finish(message.code === 'bad-message' ? tooOld() : message);
        if (message.type !== 'listed') return;
        take(message.rooms);
        if (pending.length > 0) ask();
        else finish(undefined);
      },
      onLost: () => finish(unreachable()),
    });

    let isFinished = false;
    function finish(problem: Problem | undefined): void {
      if (isFinished) return;
      isFinished = true;
      clearTimeout(timer);
      socket.close();
      resolve({ rooms, problem });
    }
  });
}
