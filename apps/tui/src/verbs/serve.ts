import { join } from 'node:path';
import { SITE_INDEX } from '@parlour/client/game-site';
import { multiplayerGames } from '@parlour/client/live';
import { oneOf } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { isLoopback, parseServerUrl } from '@parlour/online/internal';
import { DEFAULT_LIMITS, startServer, type Limits, type RunningServer } from '@parlour/server';
import { JSON_FLAG, type Call, type Command } from '../args/command.ts';
import { namedFiles } from '../games/files/state.ts';
import { games } from '../games/installed.ts';
import { badCall, badInput, orFail } from '../io/command-error.ts';
import { print, printJson, warn } from '../io/output.ts';
import { webFolder } from '../io/web-folder.ts';
import { qrLines } from '../live/rooms.ts';
import { serverComputer } from '../live/server-computer.ts';
import { homeFolder } from '../storage/home.ts';
import { causeOf, codeOf } from '../storage/system-error.ts';

const USUAL_PORT = 4173;
/** Every page of a server asks for this. */
const NO_GAME_FILES = new Map([[SITE_INDEX, '{"files":[]}']]);
const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS);

function listOf(call: Call, flag: string): string[] {
  return (call.text(flag)?.split(',') ?? []).map((item) => item.trim());
}

function chooseLimits(call: Call): Partial<Limits> {
  const limits = listOf(call, 'limits').map((item): [string, number] => {
    const [name = '', value = ''] = item.split('=');
    if (LIMIT_NAMES.includes(name) && Number(value) > 0) return [name, Number(value)];
    throw badCall(`${quote(item)} is not a limit: give NAME=NUMBER, where NAME is ${oneOf(LIMIT_NAMES)}.`);
  });
  return Object.fromEntries(limits);
}

function chooseDatabase(call: Call): string {
  const given = call.text('database') ?? process.env.PARLOUR_DATABASE;
  // The address is not repeated, as it may hold a password.
  if (given?.includes('://') && !/^postgres(ql)?:/.test(given))
    throw badCall('--database is a postgres:// address, or the path of an SQLite file.');
  return given ?? join(homeFolder(), 'rooms.sqlite');
}

function announce({ url, lanUrl }: RunningServer, isForLan: boolean, publicUrl: string | undefined): void {
  print(`Parlour is at ${url}/ (Ctrl+C stops it)`);
  if (lanUrl) print(`On this network: ${lanUrl}/`, ...qrLines(`${lanUrl}/`));
  else if (isForLan) print('This machine has no network address, so no other device can reach it.');
  else if (!publicUrl && isLoopback(url))
    print('Only this machine can reach it. To play friends on your network, add --lan.');
}

export const command: Command = {
  staysEnglish: true,
  flags: [
    { name: 'port', value: 'N', help: `The port. Usually ${USUAL_PORT}; 0 picks a free one.` },
    { name: 'lan', help: 'Let other devices on this network in, and show their address and its QR code.' },
    { name: 'host', value: 'H', help: 'The address to listen on. Usually 127.0.0.1.' },
    {
      name: 'database',
      value: 'URL',
      help: 'A postgres:// address, which many processes can share, or an SQLite file.',
    },
    { name: 'public-url', value: 'URL', help: 'The address that invitations should use.' },
    {
      name: 'trust-proxy',
      value: 'A,B',
      help: 'Believe X-Forwarded-For from these addresses or subnets, or "loopback".',
    },
    { name: 'origins', value: 'A,B', help: 'Other sites whose copy of the web app may connect.' },
    {
      name: 'push-services',
      value: 'A,B',
      help: 'The only hosts that notifications go to, or "none". Usually the browser makers\'.',
    },
    { name: 'limits', value: 'A=N,B=N', help: `Change limits: ${LIMIT_NAMES.join(', ')}.` },
    JSON_FLAG,
  ],
  notes: [
    'It serves the web app and live games. Its log is JSON on stderr, and /health says whether a move can be stored.',
  ],
  examples: [
    'parlour serve',
    'parlour serve --lan --add ./hearts.ts',
    'parlour serve --public-url https://parlour.example.org --trust-proxy loopback',
  ],

  async run(call) {
    if (call.has('lan') && call.has('host'))
      throw badCall('--lan cannot go with --host: both say where to listen.');
    const port = call.integer('port', 0, 65_535) ?? USUAL_PORT;
    const [publicUrl] = listOf(call, 'public-url').map((url) => orFail(parseServerUrl(url), badCall));
    const files = webFolder();
    const computer = serverComputer();

    // A log that cannot be written, on a full disk or to a reader that has gone, must not end the games.
    process.stderr.on('error', () => undefined);
    const start = (texts: ReadonlyMap<string, string>): Promise<RunningServer> =>
      startServer({
        games: multiplayerGames(games),
        database: chooseDatabase(call),
        host: call.has('lan') ? '0.0.0.0' : call.text('host'),
        origins: listOf(call, 'origins').map((url) => orFail(parseServerUrl(url), badCall)),
        trustedProxies: listOf(call, 'trust-proxy'),
        pushServices: call.has('push-services')
          ? listOf(call, 'push-services').filter((host) => host !== 'none')
          : undefined,
        limits: chooseLimits(call),
        bots: computer.bots,
        log: (event) => warn(JSON.stringify(event)),
        ...{ port, files, texts, publicUrl },
      }).catch((error: unknown) => {
        const cause =
          codeOf(error) === 'EADDRINUSE'
            ? `port ${port} is in use, so give another with --port`
            : causeOf(error);
        throw badInput(`Cannot start the server: ${cause.replace(/\.$/, '')}.`);
      });
    const server = await (namedFiles()
      ? (await import('./serve-files.ts')).serveWithFiles(start, computer.close)
      : start(NO_GAME_FILES));

    const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    if (call.has('json')) printJson({ url: server.url, ...(server.lanUrl && { lanUrl: server.lanUrl }) });
    else announce(server, call.has('lan'), publicUrl);
    await stopped;
    await server.close();
    computer.close();
  },
};
