import { truncateSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call, history } from './call.ts';
import { parlour, saveFiles, scratch } from './parlour.ts';

const codeOf = ({ stdout }) => /^Code: (\w+)$/m.exec(stdout)[1];

async function homeWithGames() {
  const home = scratch();
  await call(['play', 'othello', '--friend'], { home, input: ['f5', 'd6'] });
  await call(['play', 'sticks'], { home, input: ['2', 'resign'] });
  return home;
}

describe('resume', () => {
  it('goes on with the latest game that is unfinished', async () => {
    const home = await homeWithGames();
    const { stdout } = await call(['resume'], { home, input: ['c3'] });
    expect(stdout).toMatch(/White plays d6[^]*Black plays c3/);
    expect(await history(home)).toMatchObject([
      { game: 'othello', finished: false, moves: 3, code: expect.stringMatching(/^[a-z]\w+$/i) },
      { game: 'sticks', finished: true },
    ]);
  });

  it('never rolls a die again', async () => {
    const home = scratch();
    const code = codeOf(await call(['play', 'dice'], { home, input: ['', '', 'code'] }));
    const input = ['', '', ''];
    const [here, there] = await Promise.all([
      call(['resume'], { home, input }),
      call(['resume', code], { input }),
    ]);
    expect(here.stdout).toContain('The rolls are');
    expect(there.stdout).toBe(here.stdout);
  });

  it('takes a code, a link, a wrapped code, a file, a save and an id, as one game', async () => {
    const source = scratch();
    const code = codeOf(await call(['play', 'othello', '--friend'], { home: source, input: ['f5', 'code'] }));
    const file = join(source, 'code.txt');
    writeFileSync(file, Buffer.from(`\ufeff${code}\r\n`, 'utf16le'));
    const [{ id }] = await history(source);
    const wrapped = [`> ${code.slice(0, 20)}\r\n>`, code.slice(20)];

    const home = scratch();
    for (const words of [
      [code],
      [`https://example.org/index.html#/open/${code}`],
      wrapped,
      [file],
      saveFiles(source),
      [id],
    ]) {
      expect((await call(['resume', ...words], { home })).stdout).toContain('Place a white disc.');
    }
    expect(await history(home)).toMatchObject([{ id, moves: 1 }]);
  });

  it('shows the result of a game that is over', async () => {
    const home = await homeWithGames();
    const { lines } = await call(['resume', (await history(home))[0].code]);
    expect(lines.at(-1)).toBe('Result: you lose. You resigned.');
  });

  it('refuses what it cannot open, with the cause', async () => {
    const folder = scratch();
    const code = codeOf(await call(['play', 'dice'], { input: ['code'] }));
    const mistyped = code.slice(0, 12) + (code[12] === 'a' ? 'b' : 'a') + code.slice(13);
    writeFileSync(join(folder, 'huge'), Buffer.alloc(500_000));
    const cases = [
      [[], 'There is no unfinished game'],
      [[mistyped], 'mistyped'],
      [[code.slice(0, -3)], 'cut short'],
      [['hello'], 'not a game code'],
      [['-'], 'There is nothing in standard input.'],
      [['{"format":"parlour-export"}'], 'use "parlour import"'],
      [['lost.json'], 'Cannot read lost.json: there is no such file'],
      [[folder], 'it is a folder'],
      [[join(folder, 'huge')], 'larger than the limit of 400 kB'],
    ];
    for (const [words, text] of cases) {
      expect(await call(['resume', ...words])).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(text),
      });
    }
  });
});

describe('history, stats and delete', () => {
  it('list, count and delete games', async () => {
    const home = await homeWithGames();
    const { lines } = await call(['history'], { home });
    expect(lines.slice(1)).toEqual([
      expect.stringMatching(/sticks +You v Computer \(classic\): You resigned$/),
      expect.stringMatching(/othello +Black v White: 2 moves \(unfinished\)$/),
    ]);
    expect((await call(['stats'], { home })).lines[1]).toMatch(/^sticks +classic +0 +0 +1 /);
    expect((await call(['delete', lines[1].split(' ')[0]], { home })).status).toBe(0);
    expect(await history(home)).toMatchObject([{ game: 'othello' }]);
  });

  it('delete nothing outside the folder of games', async () => {
    const home = await homeWithGames();
    const outside = join(home, 'outside.json');
    writeFileSync(outside, readFileSync(saveFiles(home)[0]));
    expect((await call(['delete', '../outside'], { home })).status).toBe(1);
    expect(lstatSync(outside).isFile()).toBe(true);
  });

  it.runIf(process.platform === 'linux')("use the platform's data folder unless told", async () => {
    const data = scratch();
    await parlour(['play', 'dice'], { home: '', env: { XDG_DATA_HOME: data }, input: [''] });
    expect(saveFiles(join(data, 'parlour'))).toHaveLength(1);
  });
});

describe('export and import', () => {
  it('carry every game, and add none twice', async () => {
    const [source, home] = [await homeWithGames(), scratch()];
    const file = join(source, 'all.json');
    expect((await call(['export', file], { home: source })).stdout).toContain('Exported 2 games');
    expect((await call(['import', file], { home })).stdout).toBe('Added 2 games.\n');
    const { stdout: input } = await call(['export', '-'], { home: source });
    expect((await call(['import', '-'], { home, input })).stdout).toBe('Added 0 games, 2 already here.\n');
    expect(await history(home)).toEqual(await history(source));
  });

  it('replace a file only if nothing in it is lost, unless forced', async () => {
    const home = await homeWithGames();
    const [file, notes] = [join(home, 'backup.json'), join(home, 'notes.txt')];
    writeFileSync(notes, 'Buy milk');
    await call(['export', file], { home });
    await call(['play', 'dice'], { home, input: '\n' });
    expect((await call(['export', file], { home })).stdout).toContain('Exported 3 games');
    const backup = readFileSync(file, 'utf8');
    expect(await call(['export', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('parlour import'),
    });
    expect((await call(['export', notes], { home })).status).toBe(1);
    expect([file, notes].map((each) => readFileSync(each, 'utf8'))).toEqual([backup, 'Buy milk']);
    expect((await call(['export', file, '--force'])).stdout).toContain('Exported 0 games');
  });

  it('report a bad game with its place, and import the rest', async () => {
    const { stdout } = await call(['export', '-'], { home: await homeWithGames() });
    const run = await call(['import', '-'], { input: stdout.replace('"d6"', '"a1"') });
    expect(run).toMatchObject({ status: 1, stdout: 'Added 1 game, 1 refused.\n' });
    expect(run.stderr).toMatch(/^Cannot open game 2 of the file\. Its move 2, "a1"/);
  });

  it.each([
    ['', 'It is empty.'],
    ['{"format":"parlour-export"', 'not valid JSON'],
    ['['.repeat(100_000), 'nested deeper'],
    [Buffer.from('ffd8ffe000104a464946000101', 'hex'), 'It is a picture'],
  ])('refuse bad file %#', async (input, text) => {
    expect(await call(['import', '-'], { input })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(text),
    });
  });

  it('write through a link, and say why a file cannot be written', async () => {
    const home = await homeWithGames();
    const [target, link] = [join(home, 'target'), join(home, 'link')];
    writeFileSync(target, 'old');
    symlinkSync(target, link);
    await call(['export', link, '--force'], { home });
    expect(readFileSync(target, 'utf8')).toContain('parlour-export');
    expect(await call(['export', join(home, 'no', 'x')], { home })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot write .*no such file or folder\.\n$/),
    });
  });
});

it('refuses a file that is past the limit without reading it', async () => {
  const path = join(scratch(), 'huge.json');
  writeFileSync(path, '');
  truncateSync(path, 500_000_001);
  expect((await call(['import', path])).stderr).toContain('larger than the limit of 500 MB');
});
