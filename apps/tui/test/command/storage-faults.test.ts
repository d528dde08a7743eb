import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, games, playMatch, randomBot } from '@parlour/engine';
import { moveName } from '@parlour/engine/othello';
import { savesFor } from '@parlour/engine/saves';
import { describe, expect, it } from 'vitest';
import { FileStore } from '../../src/storage/file-store.ts';
import { call, history } from './call.ts';
import { copyProgram, objectsOf, parlour, PROGRAM, saveFiles, scratch, start } from './parlour.ts';

const { openSave, parseSave } = savesFor(Object.values(games));

const FRIENDS = ['play', 'othello', '--friend', '--brief'];
const NOBODY = 65534;
const FULL_DISK = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh'];

const read = (path) => readFileSync(path, 'utf8');
const linesIn = (home) =>
  saveFiles(home)
    .map((path) => JSON.parse(read(path)).moves.join(''))
    .sort();

describe('kill -9', () => {
  it.each([1, 2])('loses no move that was told, in 15 tries with seed %i', async (seed) => {
    const { match } = await playMatch(games.othello, [randomBot(games.othello), randomBot(games.othello)], {
      seed,
    });
    const line = match.moves.filter((move) => move !== 'pass').map(moveName);
    const random = createRandom(seed);
    const home = scratch();
    await call(FRIENDS, { home, input: line.slice(0, 1) });
    const [file] = saveFiles(home);
    const beginning = read(file);

    let stored = 1;
    for (let attempt = 0; attempt < 15; attempt++) {
      if (stored + 8 > line.length) {
        writeFileSync(file, beginning);
        stored = 1;
      }
      const game = start(['resume', '--brief'], { home });
      await game.until('Legal moves');
      const sent = line.slice(stored, stored + 6);
      game.send(...sent);
      await game.until(`plays ${sent[random.below(2)]}`);
      // Up to a few writes' worth, so that the kill lands at every stage of one.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4 * random.fraction());
      game.child.kill('SIGKILL');
      const { stdout, stderr } = await game.ended;

      const told = stored + sent.filter((move) => stdout.includes(`plays ${move}`)).length;
      const save = parseSave(read(file)).value;
      const moves = save.moves.filter((move) => move !== 'pass');
      expect(stderr).toBe('');
      expect(openSave(save).ok).toBe(true);
      expect([line.slice(0, told), line.slice(0, told + 1)]).toContainEqual(moves);
      expect(saveFiles(home)).toEqual([file]);
      stored = moves.length;
    }
  });

  it('leaves nothing that holds up the next write, even if its process id is in use', async () => {
    const home = scratch();
    await call(FRIENDS, { home, input: ['f5'] });
    const [{ id }] = await history(home);
    const drafts = join(home, 'games', '.drafts');
    writeFileSync(join(drafts, `${id}.${process.pid}-left.tmp`), '{"format":"parl');
    expect((await call(['resume'], { home, input: ['d6'] })).stderr).toBe('');
    expect(linesIn(home)).toEqual(['f5d6']);
    expect(readdirSync(drafts)).toEqual([]);
  });
});

describe('damaged saves', () => {
  it('are each named with the cause and left untouched, and the other games still list and resume', async () => {
    const home = scratch();
    await call(FRIENDS, { home, input: ['f5'] });
    const good = read(saveFiles(home)[0]);
    const damage = {
      cut: [good.slice(0, 90), 'cut off'],
      garbled: ['\0\x1b[2J\ufffd', 'garbled'],
      empty: ['', 'empty'],
      newer: [good.replace('"version":1', '"version":99'), 'newer version'],
      huge: [good + ' '.repeat(5_000_000), 'longer than the limit'],
      illegal: [
        good.replace('"f5"', '"a1"').replace(/"updatedAt":"\d+/, '"updatedAt":"2999'),
        'move 1, "a1"',
      ],
    };
    const pathOf = (name) => join(home, 'games', `${name}.json`);
    for (const [name, [text]] of Object.entries(damage)) writeFileSync(pathOf(name), text);
    mkdirSync(pathOf('folder'));

    const listed = await call(['history', '--json'], { home });
    const resumed = await call(['resume'], { home, input: ['d6'] });
    expect(objectsOf(listed)).toMatchObject([{ moves: 1 }]);
    expect([listed.status, resumed.status]).toEqual([1, 0]);
    expect(resumed.stdout).toContain('White plays d6');
    for (const { stderr } of [listed, resumed]) {
      const about = (name) => stderr.split('\n').find((line) => line.includes(pathOf(name)));
      for (const [name, [, cause]] of Object.entries(damage)) expect(about(name)).toContain(cause);
      expect(about('folder')).toContain('it is a folder');
    }
    for (const [name, [text]] of Object.entries(damage)) expect(read(pathOf(name)) === text).toBe(true);
  });
});

describe('storage that fails', () => {
  /** Permissions do not bind root, so the program gives root up, and runs from a copy that anyone may read. */
  function unprivileged() {
    if (process.getuid() !== 0) return {};
    const { folder, program } = copyProgram();
    chmodSync(folder, 0o755);
    const env = { NODE_OPTIONS: `--import=data:text/javascript,process.setuid(${NOBODY})` };
    return { env, program };
  }

  function homeWithMode(mode) {
    const home = scratch();
    chmodSync(home, mode);
    return { home, ...unprivileged() };
  }

  it.each([
    ['full', () => ({ via: FULL_DISK }), 'the limit on file size is reached'],
    ['read-only', () => homeWithMode(0o555), 'permission is denied'],
    ['under a file', () => ({ home: join(PROGRAM, 'home') }), 'part of the path is a file'],
  ])('lets play go on with one warning when it is %s', async (_, setUp, cause) => {
    const { status, stderr, lines } = await parlour(['play', 'dice'], { ...setUp(), input: '\n'.repeat(5) });
    expect(status).toBe(0);
    expect(lines.at(-1)).toMatch(/^Result:/);
    expect(stderr).toMatch(new RegExp(`^This game is not being saved: ${cause}.*\n$`));
  });

  it('keeps what was stored whole, and hands over a code for the rest', async () => {
    const home = scratch();
    await call(FRIENDS, { home, input: ['f5'] });
    const { lines } = await parlour(['resume'], { home, via: FULL_DISK, input: ['d6'] });
    expect(linesIn(home)).toEqual(['f5']);
    await call(['resume', lines.at(-1).split(' ').at(-1)], { home });
    expect(linesIn(home)).toEqual(['f5d6']);
  });

  it('does not cost an earlier export', async () => {
    const folder = scratch();
    const file = join(folder, 'all.json');
    writeFileSync(file, 'earlier');
    expect((await parlour(['export', file, '--force'], { via: FULL_DISK })).status).toBe(1);
    expect((await call(['export', file, '--force'], { home: join(PROGRAM, 'home') })).status).toBe(1);
    expect(read(file)).toBe('earlier');
    expect(readdirSync(folder)).toEqual(['all.json']);
  });
});

describe('several terminals on one game', () => {
  async function terminals(count) {
    const home = scratch();
    await call(FRIENDS, { home, input: ['f5'] });
    const open = Array.from({ length: count }, () => start(['resume', '--brief'], { home }));
    await Promise.all(open.map((each) => each.until('Legal moves')));
    return { home, open };
  }

  it('keep every line when they move at once', async () => {
    const { home, open } = await terminals(3);
    const lines = ['d6\nc3\nd3\n', 'f4\ne3\nf6\n', 'f6\ne6\nf4\n'];
    const runs = await Promise.all(open.map((each, index) => each.end(lines[index])));
    expect(linesIn(home)).toEqual(['f5d6c3d3', 'f5f4e3f6', 'f5f6e6f4']);
    expect(runs.filter(({ stderr }) => stderr.includes('both lines are kept'))).toHaveLength(2);
  });

  it('lose no move to one that is behind', async () => {
    const { home, open } = await terminals(2);
    await open[0].end('d6\nc3\nd3\n');
    await open[1].end('d6\n');
    expect(linesIn(home)).toEqual(['f5d6c3d3']);
  });

  it('never write on a stale read', async () => {
    const folder = scratch();
    const count = async () => {
      const store = new FileStore(folder);
      for (let step = 0; step < 10; step++) await store.update('n', (text = '0') => String(Number(text) + 1));
    };
    await Promise.all(Array.from({ length: 5 }, count));
    expect(read(join(folder, 'n.json'))).toBe('50');
  });
});

describe('awkward names', () => {
  it.each([
    ['<b>"O\'Neil"</b>\\', '<b>"O\'Neil"</b>\\'],
    ['Zoë 山田 👩‍👩‍👧', 'Zoë 山田 👩‍👩‍👧'],
    ['\x1b[2J\x9b1m\u202eAnn\nResult: x', '[2J1mAnn Result: x'],
  ])('%j stays text in play, in lists and in files', async (name, shown) => {
    const home = scratch();
    const played = await call(['play', 'sticks', '--friend', '--names', `${name},Bob`], {
      home,
      input: ['1', 'resign'],
    });
    expect(played.lines.at(-1)).toBe(`Result: ${shown} wins. Bob resigned.`);
    const { lines } = await call(['history'], { home });
    expect(lines[1].indexOf(shown)).toBe(lines[0].indexOf('Result'));
    expect(JSON.parse(read(saveFiles(home)[0])).seats[0].name).toBe(shown);
  });
});
