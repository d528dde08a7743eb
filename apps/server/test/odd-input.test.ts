import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { createRandom } from '@parlour/engine';
import { expect, test } from 'vitest';
import { pair, play, serve, socketTo, sqliteFile, TOKEN, until } from './support.ts';

const ICON = '0123456789abcdefghij';

/** A server with a folder of files, beside which lies one that it must not serve. */
async function serveFiles(limits) {
  const database = sqliteFile();
  const files = join(dirname(database), 'web');
  mkdirSync(join(files, 'assets'), { recursive: true });
  const write = (name, text) => writeFileSync(join(files, name), text);
  write('index.html', '<meta name="parlour-server" content="">');
  write('icon.svg', ICON);
  write('assets/empty.js', '');
  write('../private.txt', 'PRIVATE');
  return { ...(await serve({ database, files, limits, trustedProxies: ['loopback'] })), files, write };
}

/** Whatever was sent, nothing was thrown, and a game can still be played. Vitest fails on any uncaught error. */
async function expectUnharmed(server) {
  const { ann, bob } = await pair(server, { game: 'sticks' });
  await play(ann, '1');
  await until(bob, ({ ply }) => ply === 1);
  expect(server.logged.filter(({ event }) => event.includes('fail'))).toEqual([]);
}

test.each([
  ['bytes=10-5', 416, 'Range Not Satisfiable.\n'],
  ['bytes=0-0', 206, '0'],
  ['bytes=-10', 206, 'abcdefghij'],
])('the range %s is answered with %i', async (range, status, body) => {
  const response = await fetch(`${(await serveFiles()).url}icon.svg`, { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

test('other sites may load the embedded board, and nothing else', async () => {
  const { url, files, write } = await serveFiles();
  mkdirSync(join(files, 'embed'));
  write('embed.js', '');
  write('embed/search.js', '');
  const allowed = async (path) => (await fetch(url + path)).headers.get('access-control-allow-origin');
  const paths = ['embed.js', 'embed/search.js', 'assets/empty.js', ''];
  expect(await Promise.all(paths.map(allowed))).toEqual(['*', '*', null, null]);
});

test('files are served as they are now, after a rebuild', async () => {
  const { url, files, write } = await serveFiles();
  write('icon.svg', ICON + ICON);
  write('index.html', 'New <meta name="parlour-server" content="">');
  rmSync(join(files, 'assets/empty.js'));
  expect(await (await fetch(`${url}icon.svg`)).text()).toBe(ICON + ICON);
  expect(await (await fetch(url)).text()).toBe('New <meta name="parlour-server" content="./">');
  const gone = await fetch(`${url}assets/empty.js`);
  expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, 'no-cache']);
  rmSync(files, { recursive: true });
  expect((await fetch(url)).status).toBe(404);
});

const PATHS = [
  ...[
    '/',
    '/icon.svg',
    '/icon.svg/',
    '/assets',
    '/assets/',
    '/assets/empty.js',
    '/health',
    '/live',
    '/live?x',
  ],
  ...['/../private.txt', '/%2e%2e/private.txt', '/assets/..%2f..%2fprivate.txt', '/..\\private.txt'],
  ...['//', '*', '/%', '/%00', '/%ff', '/\xe9', '/?%', `/${'x'.repeat(5000)}`, 'http://[/', ''],
];
const HEADERS = {
  Range: [
    'bytes=10-5',
    'bytes=-0',
    'bytes=0-',
    'bytes=999-',
    'bytes=0-1,3-4',
    'bytes=1e99-',
    'bytes=',
    'lines=1',
  ],
  'If-Range': ['"x"', 'yesterday'],
  'If-Match': ['*', '"x"', ',,'],
  'If-None-Match': ['*', 'W/'],
  'If-Modified-Since': ['never', 'Fri, 01 Jan 2100 00:00:00 GMT'],
  Host: ['', '[', 'a b'],
  Origin: ['', 'null', 'http://[', 'file:///'],
  'X-Forwarded-For': [
    '',
    ',',
    '[',
    '[]:1',
    '1.2.3.4:',
    '::ffff:1.2.3.4',
    'fe80::1%eth0',
    '999.1.1.1',
    'unknown',
  ],
  'Content-Length': ['5', '-1', 'x'],
  'Transfer-Encoding': ['chunked', 'x'],
  Expect: ['100-continue', 'x'],
  'Sec-WebSocket-Protocol': [',', 'a, a'],
  'Sec-WebSocket-Extensions': [';', 'permessage-deflate'],
};
const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];

test('no odd HTTP request harms the server, or gets a file from outside its folder', async () => {
  const server = await serveFiles();
  const random = createRandom(1);
  const statuses = new Set();
  for (let count = 0; count < 600; count++) {
    const isUpgrade = random.below(4) === 0;
    const method = random.below(4) > 0 ? 'GET' : random.pick(['HEAD', 'POST', 'CONNECT', 'get']);
    const usual = isUpgrade ? '/live' : '/icon.svg';
    const head = [
      `${method} ${random.below(2) ? usual : random.pick(PATHS)} HTTP/1.1`,
      'Host: localhost',
      ...(isUpgrade ? UPGRADE : ['Connection: close']),
      ...Object.entries(HEADERS).flatMap(([name, values]) =>
        random.below(name === 'Range' ? 2 : 8) ? [] : `${name}: ${random.pick(values)}`,
      ),
    ];
    const noise = Array.from({ length: isUpgrade ? 30 : 0 }, () => String.fromCharCode(random.below(256)));
    const request = `${head.join('\r\n')}\r\n\r\n${noise.join('')}`;

    let answer = '';
    const socket = connect(server.port, '127.0.0.1').on('error', () => undefined);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'connect');
    socket.on('data', (data) => (answer += data) && socket.end());
    const ending = random.pick(['whole', 'whole', 'whole', 'cut', 'reset']);
    if (ending === 'cut') socket.end(request.slice(0, random.below(request.length)), 'latin1');
    else socket.write(request, 'latin1', () => ending === 'reset' && socket.resetAndDestroy());
    await closed;
    expect(answer, request).not.toMatch(/PRIVATE|^HTTP\/1.1 5/);
    statuses.add(answer.slice(9, 12));
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['101', '200', '206', '400', '403', '404', '416']));
  await expectUnharmed(server);
});

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  '',
  '\0',
  '\ud800',
  '__proto__',
  'x'.repeat(200),
  [],
  [[]],
  {},
];

/** A copy in which a few values are replaced or left out. */
function spoil(value, random) {
  if (random.below(14) === 0) return random.pick([...ODD_VALUES, undefined]);
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((each) => spoil(each, random));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, spoil(each, random)]));
}

test('no odd message harms the server', async () => {
  const server = await serveFiles({ messages: 1e6 });
  const random = createRandom(2);
  const answers = new Set();
  for (const [game, move] of [
    ['sticks', '1'],
    ['othello', 'f5'],
    ['battleship', 'A1 right'],
  ]) {
    const time = { baseMs: 600_000, incrementMs: 0 };
    const { ann, bob, code } = await pair(server, { game, time });
    const actions = [
      { kind: 'move', moves: [move] },
      { kind: 'withdraw', move },
      ...['takeback', 'rematch', 'draw'].map((offer) => ({ kind: 'offer', offer })),
      ...['decline', 'cancel', 'resign'].map((kind) => ({ kind })),
    ];
    for (let count = 0; count < 60; count++) {
      const token = random.pick([ann.token, bob.token, TOKEN]);
      const { socket, send, closed } = await socketTo(server);
      socket.on('message', (data) => answers.add(JSON.parse(data).code));
      const greeting = random.pick([
        ...Array(3).fill({ type: 'enter', version: 1, code, token }),
        {
          type: 'open',
          version: 1,
          token,
          name: 'Cy',
          setup: { game, time, seat: 0, options: { total: 9 } },
        },
        { type: 'list', version: 1, seats: [{ code, token }] },
      ]);
      const { mark } = ann.snapshot().state ?? { mark: 0 };
      const acts = [0, 1, 2].map((each) => ({
        type: 'act',
        key: `${count} ${each}`,
        mark,
        action: random.pick(actions),
      }));
      for (const message of [greeting, ...acts, { type: 'sit', name: 'Cy' }])
        send(spoil(message, random) ?? '');
      // A second greeting ends the socket, once all before it has been answered.
      for (let times = 0; times < 2; times++) send({ type: 'enter', version: 1, code });
      await closed;
    }
  }
  expect([...answers]).toEqual(expect.arrayContaining(['bad-message', 'not-seated', 'full']));
  expect(answers).not.toContain('unavailable');
  await expectUnharmed(server);
});
