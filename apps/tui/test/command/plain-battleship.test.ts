import { describe, expect, it } from 'vitest';
import { call, history } from './call.ts';
import { scratch } from './parlour.ts';

const SQUARES = [...'ABCDEFGHIJ'].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => column + (row + 1)),
);
const TOP_ROWS = ['a1 right', 'a2 r', '3 1 2', 'A4 RIGHT', 'a5 r'];
const BOTTOM_ROWS = ['j10 left', 'j9 l', 'j8 l', 'j7 l', 'j6 l'];
const SEA_ROW_WITH_SHIP = /^ ?\d+ .*[S#<>^v]/m;

const play = (flags, input, home) => call(['play', 'battleship', ...flags.split(' ')], { input, home });

describe('plain Battleship', () => {
  it('asks for the ships in turn, and refuses a bad placement with its reason', async () => {
    const { stdout } = await play('--brief', [
      'h1 r',
      'a1 r',
      'a1 down',
      'c7',
      ...TOP_ROWS.slice(1),
      'board',
    ]);
    expect(stdout).toMatch(
      /carrier would run off[^]*battleship would overlap the carrier[^]*not a placement/,
    );
    expect(stdout).toMatch(/Place your destroyer \(2\)\.\nYou have placed a fleet\.[^]*Fire a shot\./);
    expect(stdout).toContain(' 1 S # # # > . . . . .       1 . . . . . . . . . .');
  });

  it('reads "7 3" as C7, and charges no turn for a repeated shot', async () => {
    const home = scratch();
    const { stdout } = await play('--seed 1', ['random', '7 3', 'c7'], home);
    expect(stdout.match(/You fire at \w+/g)).toEqual(['You fire at C7']);
    expect(stdout).toMatch(/ {7}7 \. \. [oX] \./);
    expect(await history(home)).toMatchObject([{ moves: 12 }]);
  });

  it('places the same random fleet for a seed, keeping the ships already placed', async () => {
    const fleet = async (seed) =>
      /^Ships: .*/m.exec((await play(`--seed ${seed}`, ['a1 r', 'random', 'describe'])).stdout)[0];
    const [first, again, other] = await Promise.all([1, 1, 2].map(fleet));
    expect(first).toMatch(/^Ships: carrier A1 to E1(, \w+ \w+ to \w+){4}\.$/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it.each([
    '--level expert',
    '--salvo --level medium',
    '--fleet russian --shoot-again',
    '--no-touch --second',
  ])('plays to the end with %s, then shows both fleets and coaches', async (flags) => {
    const { lines, stdout, stderr } = await play(`--seed 4 ${flags}`, ['random', 'hint', 'heat', ...SQUARES]);
    const enemySeas = stdout
      .split('Your sea  ')
      .slice(1)
      .map((picture) =>
        picture
          .split('\n')
          .slice(2, 12)
          .map((row) => row.slice(28))
          .join('\n'),
      );
    expect(stderr).toBe('');
    expect(stdout).toMatch(/^Hint: [^]*^The likeliest square/m);
    for (const sea of enemySeas.slice(0, -1)) expect(sea).not.toMatch(SEA_ROW_WITH_SHIP);
    expect(SEA_ROW_WITH_SHIP.test(enemySeas.at(-1))).toBe(stdout.includes('Result: you lose'));
    expect(lines.slice(-2)).toEqual([
      expect.stringMatching(/^Skill/),
      expect.stringMatching(/^Result: you (win|lose)\. \d+ hits to \d+/),
    ]);
  });

  it('reviews each shot after the game with --stay', async () => {
    const { stdout } = await play('--stay', ['random', 'review', 'e5', 'resign', 'review']);
    expect(stdout).toMatch(/once the game is over[^]*^1\. .*E5.*%/m);
  });
});

describe('plain Battleship between two people', () => {
  const LOOKS = ['board', 'describe', 'moves', 'hint', 'heat', 'review', 'code', 'no'];

  it.each(['--friend', '--friend --salvo', '--friend --shoot-again'])(
    'with %s prints the same whichever way the fleets lie',
    async (flags) => {
      const run = ([one, two]) =>
        play(`--seed 1 ${flags}`, [
          one[0],
          ...LOOKS,
          ...one.slice(1),
          ...LOOKS,
          ...two,
          ...LOOKS,
          'j1',
          ...LOOKS,
          'j2',
          ...LOOKS,
        ]);
      const [first, second] = await Promise.all([run([TOP_ROWS, BOTTOM_ROWS]), run([BOTTOM_ROWS, TOP_ROWS])]);
      expect(first.stdout).toContain('J2');
      expect(first.stdout).toBe(second.stdout);
      expect(first.stdout).not.toContain('PLR');
    },
  );

  it('prints no random fleet until the end', async () => {
    const { stdout } = await play('--friend --names Ann,Bob', ['random', 'random', 'a1', 'resign']);
    const end = stdout.lastIndexOf("Ann's sea");
    expect(stdout.slice(0, end)).not.toMatch(SEA_ROW_WITH_SHIP);
    for (const sea of stdout.slice(end).split("Bob's sea")) expect(sea).toMatch(SEA_ROW_WITH_SHIP);
    expect(stdout).toMatch(/Result: Ann wins\. Bob resigned\.\n$/);
  });

  it('shows the code once they agree', async () => {
    const { stdout } = await play('--friend', ['random', 'code', 'yes']);
    expect(stdout).toMatch(/Show it\? \(yes or no\)\nCode: PLR/);
  });
});

it('withdraws the aims of a salvo, and tells the salvo in one line of the moves', async () => {
  const entries = [
    'random',
    'withdraw',
    'a1',
    'b1',
    'c1',
    'withdraw a1',
    'withdraw',
    'd1',
    'e1',
    'f1',
    'g1',
    'moves',
  ];
  const { lines, stdout } = await play('--seed 4 --salvo --brief', entries);
  expect(stdout).toMatch(/No shot of a salvo is aimed yet[^]*A1 is taken back[^]*C1 is taken back/);
  const own = lines.filter((line) => /^\d+\. You /.test(line));
  expect(own.map((line) => line.match(/[A-J]\d+/g))).toEqual([['B1', 'D1', 'E1', 'F1', 'G1']]);
});
