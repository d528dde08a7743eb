import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { allVerbs } from '../../src/verbs/list.ts';
import { call } from './call.ts';
import { copyProgram, parlour, PROGRAM, scratch } from './parlour.ts';

const verbs = allVerbs();

describe('help', () => {
  it('lists every verb', async () => {
    const { status, stdout } = await parlour(['--help']);
    expect(status).toBe(0);
    for (const { name } of verbs) expect(stdout).toContain(`\n  ${name} `);
  });

  it.each(verbs.map(({ name }) => name))('of %s has examples, and fits 80 columns', async (name) => {
    const { status, stdout } = await parlour([...name.split(' '), '--help']);
    const [reference, examples] = stdout.split('Examples:');
    expect(status).toBe(0);
    expect(examples).toContain(`parlour ${name}`);
    expect(reference.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  it.each([
    ['help play', '--max-take N'],
    ['play othello -h', '--no-touch'],
    ['othello --help', 'othello solve'],
    ['--version', manifest.version],
  ])('answers "%s"', async (line, text) => {
    expect(await parlour(line.split(' '))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(text),
    });
  });
});

describe('a bad call', () => {
  it.each([
    ['plya dice', 'did you mean "parlour play"?'],
    ['othello', 'did you mean "parlour play othello"?'],
    ['othello sovle x', 'did you mean "parlour othello solve"?'],
    ['othelo solve x', 'did you mean "parlour othello solve"?'],
    ['solve x', 'did you mean "parlour othello solve"?'],
    ['frobnicate', 'see "parlour --help"'],
    ['--plian', 'did you mean "--plain"?'],
    ['play', 'needs GAME'],
    ['play chess', 'choose dice, sticks, battleship or othello'],
    ['play battelship', 'did you mean "battleship"?'],
    ['play dice sticks', '"sticks" is one word too many'],
    ['play othello --level mastr', 'did you mean "master"?'],
    ['play othello --levle hard', 'did you mean "--level"?'],
    ['play othello --level --plain', '--level needs a value'],
    ['play othello --friend=yes', '--friend takes no value'],
    ['play othello --friend --level hard', '--friend cannot go with --level'],
    ['play othello --seats human', 'is for 2 players, not 1'],
    ['play othello --names A,B,C', 'only 2 seats'],
    [`play othello --names ${'n'.repeat(41)}`, 'longer than 40 characters'],
    ['play othello --seed -1', 'A seed is a whole number'],
    ['play othello --salvo', '--salvo is an option of battleship, not of othello'],
    ['play othello --start XO', '64 squares'],
    ['play dice --friend', 'is for one player'],
    ['play dice --target 31', 'from 6 to 30, not "31"'],
    ['play battleship --fleet rusian', 'did you mean "russian"?'],
    ['play battleship --salvo --shoot-again', 'Salvo cannot go with shoot-again'],
    ['play \x1b[2J', 'There is no game called "[2J"'],
    ['arena dice a b --games 2', 'not a game for two'],
    ['arena sticks classic perfect', 'needs --games'],
    ['arena sticks classic perfect --games 0', '--games must be a whole number from 1'],
    ['arena sticks classic gtp:x --games 1', 'has no level "gtp:x"'],
    ['battleship rate x', 'needs --level'],
    ['othello gtp --level best', 'has no level "best"'],
  ])('"%s" gets one sentence, and changes nothing', async (line, text) => {
    const home = scratch();
    const { status, stdout, stderr } = await call(line.split(' '), { home });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(text);
    expect(stderr).toMatch(/^[ -~]+[.?]\n$/);
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('the bundle', () => {
  it('is executable', () => {
    expect(statSync(PROGRAM).mode & 0o111).toBe(0o111);
  });

  it('plays plain mode away from any package, and with Ink taken out', async () => {
    const { folder, program } = copyProgram();
    const inkFiles = readdirSync(folder)
      .filter((name) => name.endsWith('js'))
      .map((name) => join(folder, name))
      .filter((path) => readFileSync(path, 'utf8').includes('ink-box'));
    expect(inkFiles).not.toEqual([]);
    for (const path of inkFiles) rmSync(path);
    const run = await parlour(['play', 'othello'], {
      program,
      input: ['f5', 'resign'],
    });
    expect(run).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('White plays') });
  });
});
