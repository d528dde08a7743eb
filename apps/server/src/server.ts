import { once } from 'node:events';
import { access } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { refuse, type Refusal } from '@parlour/engine';
import { SOCKET_PATH } from '@parlour/online/room';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { WebSocketServer, type WebSocket } from 'ws';
import type { BotSource } from './computer-seats.ts';
import type { ServedGame } from './deal.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { httpHandler, pathOf } from './http.ts';
import { Connection } from './connection.ts';
import { openContext, type ServerContext } from './context.ts';

/** How to run a server. */
export interface ServerOptions {
  readonly games: readonly ServedGame[];
  /** A `postgres://` URL, or else the path of an SQLite file. */
  readonly database: string;
  /** Loopback by default. */
  readonly host?: string | undefined;
  /** 0, the default, picks a free one. */
  readonly port?: number | undefined;
  /** A folder of static files to serve, with an `index.html`. */
  readonly files?: string | undefined;
  /** More to serve, by a path such as `games/index.json`. It is read at each request, so it may change. */
  readonly texts?: ReadonlyMap<string, string> | undefined;
  /** The address at which others reach this server, for invitations. */
  readonly publicUrl?: string | undefined;
  /** Other sites whose pages may connect, such as `https://example.org`. */
  readonly origins?: readonly string[] | undefined;
  /** The addresses or subnets of proxies whose `X-Forwarded-For` is believed. `loopback` is one. */
  readonly trustedProxies?: readonly string[] | undefined;
  /** The opponents that a host may seat. Without this, only people play. */
  readonly bots?: BotSource | undefined;
  /**
   * The only hosts that notifications are posted to, such as `*.push.example.org`: by default, the browser makers'.
   * None is sent if this is empty, or unless `publicUrl` is https.
   */
  readonly pushServices?: readonly string[] | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Takes each event of the log. None holds a token, a name or a room's code. */
  readonly log?: ((event: Readonly<Record<string, unknown>>) => void) | undefined;
}

/** A server that is running. */
export interface RunningServer {
  /** Its address on this machine. */
  readonly url: string;
  /** Its address on this machine's network, if it listens there. */
  readonly lanUrl: string | undefined;
  /**
   * Stops the rooms, asks for other games, and replays the rooms under those. Clients bear it as they do a restart,
   * but files are served throughout. Let it end before the next call, or `close`.
   */
  replaceGames(next: () => readonly ServedGame[]): Promise<void>;
  /** Finishes what it is storing, and tells its clients to come back. */
  close(): Promise<void>;
}

const PING_MS = 15_000;
const CLOSE_GRACE_MS = 1000;
/** A message this far past the limit is still read, so that the refusal can name the limit. A longer one is cut off. */
const OVERSIZE_BYTES = 16_384;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

function lanAddress(): string | undefined {
  const outward = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Home networks use this range, and containers and VPNs seldom do.
  return outward.find((address) => address.startsWith('192.168.')) ?? outward[0];
}

/** Some proxies write a port into `X-Forwarded-For`, as in `192.0.2.1:5000` and `[2001:db8::1]:5000`. */
function withoutPort(entry: string): string {
  return entry.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

/** The address that limits count against. One IPv6 customer has a whole /64. */
function addressOf(request: IncomingMessage, isTrusted: (address: string, hop: number) => boolean): string {
  // A socket that has been reset has no address any more.
  if (request.socket.remoteAddress === undefined) return 'unknown';
  const given = withoutPort(proxyAddress(request, (entry, hop) => isTrusted(withoutPort(entry), hop)));
  if (!ipaddr.isValid(given)) return 'unknown';
  const address = ipaddr.process(given);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : address.toString();
}

/** A program that is no browser sends no Origin. A page must be this server's own, or one that was named. */
function isAllowedOrigin({ headers: { origin, host } }: IncomingMessage, named: readonly string[]): boolean {
  if (origin === undefined) return true;
  return URL.canParse(origin) && (new URL(origin).host === host || named.includes(new URL(origin).origin));
}

/** Each socket has its own timer, since pinging thousands at once would hold up every game. */
function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const pinger = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_MS);
  socket.on('pong', () => (hasAnswered = true)).on('close', () => clearInterval(pinger));
}

/** Starts a server for live games. It rejects if the database or the port cannot be had. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { files, host = '127.0.0.1', port = 0, publicUrl } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const origins = [...(options.origins ?? []), ...(publicUrl ? [publicUrl] : [])].map(
    (url) => new URL(url).origin,
  );
  const isTrusted = proxyAddress.compile([...(options.trustedProxies ?? [])]);
  const log = (event: string, details?: object): void =>
    options.log?.({ time: new Date().toISOString(), event, ...details });

  if (files !== undefined) await access(join(files, 'index.html'));
  const open = (games: readonly ServedGame[]): Promise<ServerContext> =>
    openContext({ ...options, games, limits, log, addresses: () => ({ publicUrl, lanUrl }) });
  /** There is none while the games are being replaced. */
  let context: ServerContext | undefined = await open(options.games);
  const onFault = (error: unknown): void => context?.rooms.logFault(error);
  const isHealthy = async (): Promise<boolean> => context?.rooms.isHealthy() ?? false;
  const http = createServer(httpHandler({ files, texts: options.texts, isHealthy, onFault }));

  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes + OVERSIZE_BYTES });
  const socketsByAddress = new Map<string, number>();
  function overLimit(count: number): Refusal | undefined {
    if (count > limits.socketsPerAddress)
      return refuse('too-many', 'This address has the limit of {limit} connections.', {
        limit: limits.socketsPerAddress,
      });
    if (sockets.clients.size > limits.sockets)
      return refuse('too-many', 'This server has as many connections as it allows.');
    return undefined;
  }
  function admit(socket: WebSocket, address: string, into: ServerContext): void {
    const count = (socketsByAddress.get(address) ?? 0) + 1;
    socketsByAddress.set(address, count);
    // `ws` has already closed the socket, with a code that names the fault.
    socket.on('error', () => undefined);
    dropWhenSilent(socket);
    socket.on('close', () => {
      const left = (socketsByAddress.get(address) ?? 1) - 1;
      if (left > 0) socketsByAddress.set(address, left);
      else socketsByAddress.delete(address);
    });
    new Connection(into, socket, address, overLimit(count));
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = addressOf(request, isTrusted);
    const rejectUpgrade = (status: string): void => {
      log('refused', { address, code: status });
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    // Past a limit, a seated player still gets in and others are told why not. Past twice the limit, nobody is heard.
    const isFlooded =
      (socketsByAddress.get(address) ?? 0) > 2 * limits.socketsPerAddress ||
      sockets.clients.size > 2 * limits.sockets;
    const into = context;
    if (pathOf(request) !== `/${SOCKET_PATH}`) rejectUpgrade('404 Not Found');
    else if (!isAllowedOrigin(request, origins)) rejectUpgrade('403 Forbidden');
    else if (isFlooded) rejectUpgrade('429 Too Many Requests');
    else if (!into) rejectUpgrade('503 Service Unavailable');
    else sockets.handleUpgrade(request, stream, head, (socket) => admit(socket, address, into));
  }
  http.on('upgrade', (request, stream, head) => {
    stream.on('error', () => undefined);
    try {
      upgrade(request, stream, head);
    } catch (error) {
      onFault(error);
      stream.destroy();
    }
  });

  try {
    await once(http.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    await context.rooms.close();
    throw error;
  }
  // Such as a connection that could not be accepted for want of file descriptors.
  http.on('error', onFault);
  const urlOn = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${(http.address() as AddressInfo).port}`;
  const outward = EVERY_ADDRESS.includes(host) ? lanAddress() : undefined;
  const lanUrl = outward && urlOn(outward);
  const url = urlOn(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host);
  context.rooms.setAddress(url);
  log('listening', { url });

  async function closeRooms(): Promise<void> {
    const closing = context;
    context = undefined;
    // Those whom this disconnects have not gone away.
    const notified = closing?.notifier?.close();
    const closed = Array.from(sockets.clients, (socket) => new Promise((done) => socket.on('close', done)));
    for (const socket of sockets.clients) socket.close(1012, 'The server is stopping.');
    const graceTimer = setTimeout(
      () => sockets.clients.forEach((socket) => socket.terminate()),
      CLOSE_GRACE_MS,
    );
    await Promise.all([...closed, notified]);
    clearTimeout(graceTimer);
    await closing?.rooms.close();
  }

  return {
    url,
    lanUrl,
    async replaceGames(next) {
      await closeRooms();
      context = await open(next());
      context.rooms.setAddress(url);
    },
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await Promise.all([closed, closeRooms()]);
      log('stopped');
    },
  };
}
