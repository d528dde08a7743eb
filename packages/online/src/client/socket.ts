import { t } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import ReconnectingSocket from 'partysocket/ws';
import { wordProblem } from '../problems.ts';
import { checkServerMessage, SOCKET_PATH, type ClientMessage, type ServerMessage } from '../protocol.ts';

/** A browser's `WebSocket`, or the one from `ws`, which Node needs before version 22. */
export type SocketClass = new (url: string) => {
  addEventListener(type: 'error', listener: () => void): void;
};

/** What a {@link ServerSocket} reports. */
export interface SocketEvents {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onLost(): void;
  /** The device slept for this long, which `performance.now()` did not count. */
  onSlept?(ms: number): void;
}

const HEARTBEAT_MS = 10_000;
const ANSWER_MS = 4000;
const RETRY_MS = 500;
/** How often to look whether the device has slept, and the shortest sleep that counts. */
const SLEEP_MS = 1000;
const CLOSED_TOO_LARGE = 1009;

function lackingSocket(): never {
  throw new TypeError(
    'There is no global WebSocket here: give the option WebSocket, such as the one from "ws".',
  );
}

/** It grows while the device sleeps. */
const wallClockLead = (): number => Date.now() - performance.now();

function inOwnWords(message: ServerMessage): ServerMessage {
  if (message.type === 'refused') return { ...message, message: wordProblem(message) };
  if (message.type !== 'event-answer' || !message.problem) return message;
  return { ...message, problem: { code: message.problem.code, message: wordProblem(message.problem) } };
}

function parse(data: unknown): ServerMessage {
  let json: unknown;
  try {
    // Whatever a server says may end up in a terminal.
    json = JSON.parse(String(data), (_, value: unknown) =>
      typeof value === 'string' ? printable(value) : value,
    );
  } catch {
    json = undefined;
  }
  const message = checkServerMessage(json);
  if (message.ok) return inOwnWords(message.value);
  return {
    type: 'refused',
    advice: 'leave',
    code: 'bad-server',
    message: t("That server does not speak Parlour's protocol. {cause}", { cause: message.error.message }),
  };
}

/** A socket to a server that reconnects by itself, and pings to notice a connection that has died silently. */
export class ServerSocket {
  readonly #socket: ReconnectingSocket;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  readonly #sleepWatch: ReturnType<typeof setInterval>;
  readonly #events: SocketEvents;
  #lead = wallClockLead();
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** It first connects once `ready` has resolved. */
  constructor(server: string, given: SocketClass | undefined, events: SocketEvents, ready?: Promise<void>) {
    const Socket = given ?? (globalThis as { readonly WebSocket?: SocketClass }).WebSocket ?? lackingSocket();
    // `ws` throws if a socket that is still opening is closed after its listeners are gone.
    class QuietSocket extends Socket {
      constructor(url: string) {
        super(url);
        this.addEventListener('error', () => undefined);
      }
    }
    this.#events = events;
    const url = new URL(SOCKET_PATH, server).href.replace(/^http/, 'ws');
    this.#socket = new ReconnectingSocket(() => Promise.resolve(ready).then(() => url), undefined, {
      WebSocket: QuietSocket,
      maxEnqueuedMessages: 0,
      // The spread keeps a restarted server from being met by everyone at once.
      minReconnectionDelay: 150 + Math.random() * 350,
      maxReconnectionDelay: 3000,
      connectionTimeout: 8000,
    });
    for (const type of ['close', 'message'] as const) {
      this.#socket.addEventListener(type, () => {
        this.#clearDeadline();
        this.#noticeSleep();
      });
    }
    this.#socket.addEventListener('open', () => events.onOpen());
    this.#socket.addEventListener('close', ({ code }) => {
      this.cancelRetry();
      if (code !== CLOSED_TOO_LARGE) events.onLost();
      else {
        const message = t('That was more than the server takes in one message.');
        events.onMessage({ type: 'refused', code: 'too-large', message, advice: 'leave' });
      }
    });
    this.#socket.addEventListener('message', ({ data }) => events.onMessage(parse(data)));
    this.#heartbeat = setInterval(() => this.check(), HEARTBEAT_MS);
    this.#sleepWatch = setInterval(() => this.#noticeSleep(), SLEEP_MS);
  }

  /** Sends a message if the socket is open. Nothing is queued. */
  send(message: ClientMessage): void {
    if (this.#socket.readyState !== ReconnectingSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#deadline ??= setTimeout(() => {
      this.#clearDeadline();
      this.#socket.reconnect();
    }, ANSWER_MS);
  }

  /** Calls `again` shortly, unless the connection is lost first: the next one starts afresh from `onOpen`. */
  retry(again: () => void): void {
    this.cancelRetry();
    this.#retry = setTimeout(again, RETRY_MS);
  }

  cancelRetry(): void {
    clearTimeout(this.#retry);
  }

  /** Makes sure that the server still answers, and connects again if it does not. The answer sets a running clock. */
  check(): void {
    if (!this.#noticeSleep()) this.send({ type: 'ping' });
  }

  close(): void {
    this.cancelRetry();
    this.#clearDeadline();
    clearInterval(this.#heartbeat);
    clearInterval(this.#sleepWatch);
    this.#socket.close();
  }

  #noticeSleep(): boolean {
    const lead = wallClockLead();
    const sleptMs = lead - this.#lead;
    this.#lead = lead;
    if (sleptMs < SLEEP_MS) return false;
    this.#events.onSlept?.(sleptMs);
    // The wall clock may only have been set forward, so the server is asked too.
    this.send({ type: 'ping' });
    return true;
  }

  #clearDeadline(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
