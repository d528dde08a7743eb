import { squareName } from '@parlour/engine/battleship';
import { SQUARES } from '@parlour/engine/battleship/internal';
import { expect, test } from 'vitest';
import {
  computer,
  glyphsAt,
  KEYS,
  NO_COLOUR,
  open,
  PERSON,
  quit,
  saveOf,
  squareOn,
  typed,
} from './parlour.ts';
import { show, showSave } from './show.ts';

const NAMES = SQUARES.map(squareName);
const TOP_LEFT = ['A1 right', 'A2 right', 'A3 right', 'A4 right', 'A5 right'];
const BOTTOM_RIGHT = ['J10 up', 'I10 up', 'H10 up', 'G10 up', 'F10 up'];
const TOP_LEFT_SQUARES = 'A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5'.split(' ');
const AGAINST_COMPUTER = [PERSON, computer('classic')];

/** The squares of a sea that show a hull, in a terminal with no colour. */
const hulls = ({ lines }, sea) =>
  NAMES.filter((name) => /[=#^v|<>\\/_"]/.test(glyphsAt({ lines }, name, sea)));

test('ships are placed by keys, by typing and by the mouse, and each has a bow and a stern', async () => {
  const terminal = await show(['play', 'battleship'], NO_COLOUR);
  await terminal.press('\r', 'Place your battleship');
  await terminal.press('b1 down\r', 'The battleship would overlap the carrier.');
  await terminal.press('j9 r\r', 'The battleship would run off the board.');
  await terminal.press(`${KEYS.down.repeat(2)}r\r`, 'A3 down');
  await terminal.press('7 5 1\r', 'E7 left');
  terminal.click(squareOn(terminal, 'J10'), 'right');
  terminal.click(squareOn(terminal, 'J10'));
  await terminal.until('J10 up');
  await terminal.press('g4 r\r', 'Press Enter when you are ready');
  await terminal.press('\r', 'Fire a shot');
  const drawn = (squares) => squares.map((name) => glyphsAt(terminal, name));
  expect(drawn(['A1', 'C1', 'E1', 'C7', 'E7'])).toEqual(['|==', '===', '==>', '<==', '==|']);
  expect(drawn(['A3', 'A6', 'J8', 'J10'])).toEqual(['|"|', '\\v/', '/^\\', '|_|']);
  expect(hulls(terminal, 1)).toEqual([]);
});

test('picking up the carrier, Random, and a click on water leave five ships on 17 squares', async () => {
  const terminal = await show(['play', 'battleship', '--seed', '4'], NO_COLOUR);
  await terminal.press(typed(TOP_LEFT), 'when you are ready');
  terminal.click(squareOn(terminal, 'C1'));
  await terminal.until('Place your carrier');
  await terminal.press('z', 'when you are ready');
  terminal.click(
    squareOn(
      terminal,
      NAMES.find((name) => glyphsAt(terminal, name) === ' · '),
    ),
  );
  await terminal.until('Every ship is placed');
  await terminal.press('\r', 'Fire a shot');
  expect(hulls(terminal, 0)).toHaveLength(17);
});

test('a hint shows where each ship might go', async () => {
  const terminal = await show(['play', 'battleship', '--seed', '4'], NO_COLOUR);
  await terminal.press('t', /^ *\S.*[A-J]\d+.*\n.*Place your carrier/m);
  const [stern] = /[A-J]\d+/.exec(terminal.lines.slice(19, 21).join());
  await terminal.press('\r', new RegExp(`carrier +■+ +${stern} `));
});

test('7 3 and c7 are one square under its labels, and firing there again costs nothing', async () => {
  const fleet = ['C7 right', ...TOP_LEFT.slice(1)];
  const terminal = await showSave(saveOf('battleship', [...TOP_LEFT, ...fleet], AGAINST_COMPUTER), NO_COLOUR);
  await terminal.press('7 3\r', /You fire at C7: hit[^]*Fire a shot/);
  expect(glyphsAt(terminal, 'C7', 1)).toContain('X');
  await terminal.press('c7\r', 'You have already fired at C7.');
  expect((await quit(terminal))[0].moves).toHaveLength(12);
});

test('a whole game is lost, both fleets are shown, and the review rates each shot', async () => {
  const players = [PERSON, computer('expert')];
  const terminal = await showSave(saveOf('battleship', [...BOTTOM_RIGHT, ...TOP_LEFT], players), NO_COLOUR);
  for (const name of NAMES.toReversed()) {
    await terminal.press(`${name}\r`, new RegExp(`You fire at ${name}:[^]*(Fire a shot|You lose)`));
    if (terminal.text.includes('You lose')) break;
  }
  expect(hulls(terminal, 0)).toHaveLength(17);
  expect(hulls(terminal, 1)).toEqual(expect.arrayContaining(TOP_LEFT_SQUARES.slice(0, 9)));
  await terminal.press('v', /1 J10 +\d+% .* [A-J]\d+ +\d+%/);
  expect(terminal.text).toMatch(/luck/i);
});

test('the heat map rates every untried square, and a hint moves the cursor', async () => {
  const terminal = await showSave(
    saveOf('battleship', [...TOP_LEFT, ...TOP_LEFT], AGAINST_COMPUTER),
    NO_COLOUR,
  );
  await terminal.press('o', () => NAMES.every((name) => /\d/.test(glyphsAt(terminal, name, 1))));
  expect(Number(glyphsAt(terminal, 'F6', 1))).toBeGreaterThan(Number(glyphsAt(terminal, 'A1', 1)));
  const advice = () => /[A-J]\d+/.exec(terminal.lines.slice(19, 21).join());
  await terminal.press('ot', () => advice() !== null);
  await terminal.press('\r', `You fire at ${advice()[0]}`);
  expect(await quit(terminal)).toMatchObject([{ assisted: { hint: true } }]);
});

test.each([[[]], [['--salvo']], [['--shoot-again']]])(
  'between two people, with %j, neither sees the other fleet',
  async (flags) => {
    const terminal = await show(
      ['play', 'battleship', '--friend', '--names', 'Ann,Bob', ...flags],
      NO_COLOUR,
    );
    async function takeOver(name, wanted) {
      await terminal.until(`Hand the screen to ${name}.`);
      expect(terminal.text).not.toMatch(/A +B +C|==|\|#\||right| up\b/);
      await terminal.press(' ', wanted);
    }
    async function endTurn(keys) {
      await terminal.press(keys, 'turn next');
      // Another key ends the rest that a repeated Enter must take.
      terminal.type(`${KEYS.left}\r\r\r`);
    }

    await takeOver('Ann', 'Place your carrier');
    await endTurn(`${typed(TOP_LEFT)}\r`);
    await takeOver('Bob', 'Place your carrier');
    expect(hulls(terminal, 0).filter((name) => !name.endsWith('1'))).toEqual([]);
    await endTurn(`${typed(BOTTOM_RIGHT)}\r`);
    await takeOver('Ann', /Ann: (Fire|Aim)/);
    expect([hulls(terminal, 0), hulls(terminal, 1)]).toEqual([TOP_LEFT_SQUARES, []]);
    await endTurn(typed(flags.includes('--salvo') ? ['A9', 'B9', 'C9', 'D9', 'A8'] : ['A9']));
    await takeOver('Bob', /Bob: (Fire|Aim)/);
    expect(hulls(terminal, 0)).toHaveLength(17);
    expect(hulls(terminal, 0).filter((name) => TOP_LEFT_SQUARES.includes(name))).toEqual([]);
    expect(hulls(terminal, 1)).toEqual([]);

    await terminal.press('s', /secrets\s+of\s+both/);
    await terminal.press('n', /Bob: (Fire|Aim)/);
    await quit(terminal);
    expect(terminal.output).not.toContain('PLR');
    expect(terminal.text.trim()).toBe('');
  },
);

test('the form refuses options that cannot go together, and starts a Russian fleet', async () => {
  const terminal = await show([], NO_COLOUR);
  await terminal.press(`3${KEYS.end}${KEYS.up} ${KEYS.up} \r`, 'Salvo cannot go with shoot-again');
  await terminal.press(` ${KEYS.up}${KEYS.up}${KEYS.right}\r`, 'Place your battleship (4)');
  await terminal.press('z\r', 'Aim shot 1 of 10');
  expect(hulls(terminal, 0)).toHaveLength(20);
});

test('z fills in the rest of a fleet, which outlasts the program until it is ready', async () => {
  const first = await open(['play', 'battleship'], NO_COLOUR);
  await first.press('A1-E1\rj9-j10\r', 'J9 down');
  await quit(first);
  const second = await open(['resume'], { ...NO_COLOUR, home: first.home });
  await second.press('z', 'when you are ready');
  expect(second.text).toMatch(/carrier .* A1 right[^]*destroyer .* J9 down/);
});

test('a salvo tells every shot, and an aim can be taken back', async () => {
  const save = saveOf('battleship', [...TOP_LEFT, ...TOP_LEFT], AGAINST_COMPUTER, {
    seed: 1,
    options: { salvo: true },
  });
  const terminal = await showSave(save, NO_COLOUR);
  // A doubled Enter aims once. After any other key, Enter on that square withdraws it.
  await terminal.press(`\r\r${KEYS.left}\r`, 'So far: E5, D5');
  await terminal.press(`${KEYS.right}\r`, 'So far: D5');
  await terminal.press(`${KEYS.left}\r`, 'Aim shot 1');
  await terminal.press(
    typed(['A5', 'B5', 'A1', 'J9', 'J8']),
    'You fire: A5 hit, B5 sinks the destroyer, A1 hit, J9 miss, J8 miss.',
  );
  expect(hulls(terminal, 1)).toEqual(['A5', 'B5']);
});

test('a stray key does not keep Space from uncovering the screen', async () => {
  const terminal = await show(['play', 'battleship', '--friend']);
  await terminal.until('Hand the screen to');
  await terminal.press('z ', 'Place your carrier');
});
