import { levelsOf } from '@parlour/ai';
import { games, Match } from '@parlour/engine';
import { createSave, encodeGame } from '@parlour/engine/saves';
import { describe, expect, it } from 'vitest';
import { call, history } from './call.ts';
import { objectsOf, scratch } from './parlour.ts';

const PASS8 = 'f5f6d3g5h5h4f7h6';
const WIPE_OUT = 'f5f4c3c6c5d6f3c4c7';
const THREE_PASSES = 'f5f6d3g5g7f7e7h8h7f8h5h6d8h4c3';
const PERSON = { kind: 'person', name: '' };

const movesOf = (transcript) => transcript.match(/../g);
const friends = (input, ...flags) =>
  call(['play', 'othello', '--friend', '--names', 'Ann,Bob', ...flags], { input });

function codeAfter(transcript, seats) {
  const play = (match, move) => match.playForced().enter(move).value;
  return encodeGame(createSave(movesOf(transcript).reduce(play, Match.start(games.othello)), seats)).value;
}

describe('plain Othello', () => {
  it('draws the board with the legal squares, and tells it in words', async () => {
    const { stdout } = await friends(['F5', 'describe']);
    expect(stdout).toContain([' 4 . . . O X * . .', ' 5 . . . X X X . .', ' 6 . . . * . * . .'].join('\n'));
    expect(stdout).toContain('Legal moves: d6, f4, f6.\nBob: Place a white disc.');
    expect(stdout).toContain('Black has 4 discs: d5, e4, e5, f5.\nWhite has 1 disc: d4.');
  });

  it('draws no board with --brief until it is asked to', async () => {
    const { stdout } = await friends(['f5', 'board', 'd6'], '--brief');
    expect(stdout.match(/a b c d e f g h/g)).toHaveLength(1);
  });

  it('announces a pass, and goes on', async () => {
    const { stdout } = await friends([...movesOf(PASS8), 'c5'], '--brief');
    expect(stdout).toMatch(/Black passes.*\n.*\nBob: Place a white disc\.\nWhite plays c5/);
  });

  it('lets the computer move again unprompted after the person passes', async () => {
    const { stdout } = await call([
      'resume',
      codeAfter(PASS8, [PERSON, { kind: 'computer', level: 'easy' }]),
    ]);
    expect(stdout).toMatch(/Black passes.*\nWhite plays/);
  });

  it.each(levelsOf('othello').map(({ id }) => id))('passes for %s when it has no move', async (level) => {
    const { stdout } = await call(['resume', codeAfter(PASS8, [{ kind: 'computer', level }, PERSON])]);
    expect(stdout).toMatch(/Black passes[^]*Black \(X\) 8, White \(O\) 4\./);
  });

  it('gives the turn to the right side when a pass is undone', async () => {
    const { stdout } = await friends([...movesOf(PASS8), 'c5', 'undo', 'undo', 'describe'], '--brief');
    const [, once, twice] = stdout.split('Undone');
    expect(once).toContain('Bob: Place a white disc.');
    expect(twice).toContain('Bob: Place a white disc.');
    expect(twice).not.toMatch(/has .*h6/);
  });

  it("undoes past the computer's run of moves, to the person's last decision", async () => {
    const code = codeAfter(THREE_PASSES, [PERSON, { kind: 'computer', level: 'easy' }]);
    const { stdout } = await call(['resume', code, '--brief'], { input: ['undo'] });
    expect(stdout).toMatch(/Undone: back to just after move 10\.\n.*\nPlace a black disc\./);
  });

  it('undoes a finished game with --stay, and the first result stands', async () => {
    const home = scratch();
    const code = codeAfter(WIPE_OUT.slice(0, -2), [PERSON, { kind: 'computer', level: 'easy' }]);
    const { lines } = await call(['resume', code, '--stay'], { home, input: ['c7', 'undo', 'c7'] });
    expect(lines.filter((line) => line.startsWith('Result:'))).toEqual([lines.at(-1)]);
    expect(objectsOf(await call(['stats', '--json'], { home }))).toMatchObject([{ wins: 1, assisted: 0 }]);
  });

  it('reviews the game once it is over', async () => {
    const { stdout } = await friends(['review', ...movesOf(WIPE_OUT), 'review'], '--stay', '--brief');
    expect(stdout).toMatch(
      /once the game is over[^]*^Turning point at move 8: White's c4[^]*^Accuracy: Black \d/m,
    );
  });

  it('keeps the game after an undo, not the one before', async () => {
    const home = scratch();
    const input = ['f5', 'd6', 'c3', 'undo', 'undo', 'undo', 'redo', 'f6', 'moves'];
    const { stdout } = await call(['play', 'othello', '--friend'], { home, input });
    expect(stdout).toMatch(/^1\. Black plays f5.*\n2\. White plays f6.*\nBlack: /m);
    expect(await history(home)).toMatchObject([{ moves: 2 }]);
  });

  it('gives a script the side to move of a set-up board', async () => {
    const { stdout } = await call(['play', 'othello', '--start', 'f5', '--brief'], { input: ['quit'] });
    expect(stdout).toMatch(/Othello: Computer \(easy\) v You[^]*Place a white disc/);
  });

  it('passes at once from a set-up board with no move', async () => {
    const { stdout } = await friends([], '--start', `------XO${'-'.repeat(56)} X`);
    expect(stdout).toMatch(/Black passes[^]*Legal moves: f1\./);
  });

  it('names the winner, with the tournament score when squares are empty', async () => {
    const { lines } = await friends([...movesOf('f5f4c3e6f7g6g4e8g8g5h5'), 'ignored']);
    expect(lines.at(-1)).toBe('Result: Ann wins. Black 14-1 White, 63-1 by tournament rules.');
  });

  it('calls a draw a draw', async () => {
    const { lines } = await friends([], '--start', `${'X'.repeat(32)}${'O'.repeat(32)} X`);
    expect(lines.at(-1)).toBe('Result: draw. Black 32-32 White.');
  });

  it('plays a seed the same with or without a hint, an undo or a resume on the way', async () => {
    const squares = [...'abcdefgh'].flatMap((column) => [...'12345678'].map((row) => column + row));
    const rounds = (count) => Array.from({ length: count }, () => squares).flat();
    const told = ({ stdout }) => stdout.match(/^(Black|White) plays.*|^Result.*/gm);
    const args = ['play', 'othello', '--seed', '5', '--level', 'medium', '--brief'];
    const straight = told(await call(args, { input: rounds(31) }));
    expect(straight.at(-1)).toMatch(/^Result/);

    const home = scratch();
    const before = told(await call(args, { home, input: ['f5', 'hint', 'undo', ...rounds(1)] }));
    const after = told(await call(['resume', '--brief'], { home, input: rounds(30) }));
    expect([...before.slice(2), ...after.slice(1)]).toEqual(straight);
  });
});
