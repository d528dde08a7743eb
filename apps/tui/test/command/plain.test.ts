import { describe, expect, it } from 'vitest';
import { call, history } from './call.ts';
import { copyProgram, parlour, scratch, start } from './parlour.ts';

const play = (line, input, options) => call(['play', ...line.split(' ')], { input, ...options });

describe('plain dice', () => {
  const ROLLS = ['', '', '', '', ''];

  it('rolls on an empty line, gives the odds, then lists the rolls, their total and the result', async () => {
    const { lines, stdout, status } = await play('dice --seed 3 --target 20', ROLLS);
    const rolls = Array.from(stdout.matchAll(/^Roll \d is a (\d)\.$/gm), ([, face]) => Number(face));
    const total = rolls.reduce((sum, face) => sum + face);
    expect(status).toBe(0);
    expect(stdout.match(/^Chance of winning/gm)).toHaveLength(5);
    expect(lines).toContain('Chance of winning: 30.5% (2,373 in 7,776).');
    expect(lines).toContain(`The rolls are [${rolls.join(' ')}]. The total is ${total}.`);
    expect(lines.at(-1)).toBe(`Result: you ${total >= 20 ? 'win' : 'lose'}. Total ${total}, target 20.`);
  });

  it('repeats a seed, whatever ends the lines', async () => {
    const runs = await Promise.all(
      ['\n', '\r\n', '\r'].map((end) => parlour(['play', 'dice', '--seed', '3'], { input: end.repeat(4) })),
    );
    expect(runs[0].stdout).toContain('Roll the die (5 of 5).');
    expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  });

  it('has no undo, needs no hint, and draws the chart', async () => {
    const home = scratch();
    const { stdout } = await play('dice', ['', 'undo', 'hint', 'chart'], { home });
    expect(stdout).toMatch(/has no undo\.[^]*no hint is needed[^]*^18 #+ 780, target$/m);
    expect(await history(home)).toMatchObject([{ moves: 1, assisted: { hint: false, undo: false } }]);
  });
});

describe('plain sticks', () => {
  it('is won by following the hints, and marked as assisted', async () => {
    const home = scratch();
    const game = start(['play', 'sticks', '--level', 'perfect'], { home });
    for (let turn = 0; turn < 7; turn++) {
      game.send('hint');
      await game.until('Hint: Take ');
      game.send((await game.until(' stick')).charAt(0));
    }
    expect((await game.ended).lines.at(-1)).toMatch(/^Result: you win\./);
    expect(await history(home)).toMatchObject([{ finished: true, assisted: { hint: true } }]);
  });

  it('names the winner between two people, after the move that lost it', async () => {
    const { lines } = await play('sticks --friend --names Ann,Bob --total 5 --max-take 3 --last-wins', [
      '2',
      '3',
    ]);
    expect(lines.slice(-3)).toEqual([
      expect.stringMatching(/^Move 1 lost it/),
      expect.stringMatching(/^The first player can always win/),
      'Result: Bob wins. All 5 sticks are taken.',
    ]);
  });

  it.each([
    ['--second --names Ann', ['classic', 'Ann']],
    ['--seats medium,human --names ,Bob', ['medium', 'Bob']],
    ['--level PERFECT --names=Ann', ['Ann', 'perfect']],
  ])('seats %s', async (flags, seats) => {
    const home = scratch();
    await play(`sticks ${flags}`, ['1'], { home });
    expect((await history(home))[0].seats.map(({ name, level }) => name ?? level)).toEqual(seats);
  });

  it('watches two computers to the end, reading nothing', async () => {
    const { lines } = await start(['play', 'sticks', '--seats', 'perfect,medium']).ended;
    expect(lines.at(-1)).toMatch(/^Result: Player 1 \(perfect\) wins\./);
  });
});

describe('any plain game', () => {
  it('says why an entry is refused, asks again, and changes nothing', async () => {
    const home = scratch();
    const entries = ['3', 'two', '', 'hlep', '\x1b[31m', 'x'.repeat(500_000), 'undo', 'redo'];
    const { stdout, stderr, status } = await play('sticks --brief', entries, { home });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^[ -~\n]{1,2000}$/);
    expect(stdout.match(/^Take 1 or 2 sticks\.$/gm)).toHaveLength(entries.length + 1);
    expect(stdout).toMatch(/You can only take 1 or 2[^]*"two" is not a number[^]*did you mean "help"\?/);
    expect(await history(home)).toEqual([]);
  });

  it.each(['dice', 'sticks', 'battleship', 'othello'])('%s answers every entry in its help', async (game) => {
    const { stdout } = await play(game, ['help']);
    const words = Array.from(stdout.matchAll(/^([a-z]+) {2,}[A-Z]/gm), ([, word]) => word);
    expect(words).toEqual(expect.arrayContaining(['help', 'undo', 'hint', 'code', 'resign', 'quit']));
    // This is the built program, so that each entry's code is seen to be in it.
    const run = await parlour(['play', game], { input: words });
    expect(run.stdout).not.toMatch(/is not a|did not work|undefined/);
    expect(run.lines.at(-1)).toBe('Result: you lose. You resigned.');
  });

  it.each([[['2']], [['2', 'QUIT', '2']]])('is left unfinished by %j', async (input) => {
    const home = scratch();
    const { status, stdout } = await play('sticks', input, { home });
    expect(status).toBe(0);
    expect(stdout).not.toContain('Result:');
    expect(await history(home)).toMatchObject([{ game: 'sticks', finished: false, moves: 2 }]);
  });

  it('quits without waiting for the end of its input', async () => {
    const game = start(['play', 'sticks']);
    game.send('quit');
    expect((await game.ended).status).toBe(0);
  });

  it('loses nothing through pipes that another program has set not to wait', async () => {
    // Opening its own streams is how Node sets them so.
    const env = { NODE_OPTIONS: '--import=data:text/javascript,process.stdin,process.stdout' };
    const game = start(['play', 'dice'], { env });
    await game.until('Roll the die');
    const { stdout, status } = await game.end('chart\n'.repeat(2000));
    expect(status).toBe(0);
    expect(stdout.match(/^30 # 1$/gm)).toHaveLength(2000);
  });

  it('ends quietly when its reader goes', async () => {
    const game = start(['play', 'othello']);
    await game.until('Othello');
    game.child.stdout.destroy();
    game.send('help', 'f5');
    expect(await game.ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('the plain menu', () => {
  it('asks for a game and an opponent, and later offers to go on', async () => {
    const home = scratch();
    const first = await call([], { home, input: ['stiks', 'sticks', 'perfect', '1'] });
    expect(first.stdout).toMatch(/did you mean "sticks"\?[^]*You v Computer \(perfect\)/);
    await call(['--plain'], { home, input: ['resume', '1'] });
    expect(await history(home)).toMatchObject([{ moves: 4 }]);
  });

  it('ends quietly with no input', async () => {
    expect(await call([])).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('the rules', () => {
  it('are those of the game in hand', async () => {
    const [classic, house] = await Promise.all(
      ['sticks', 'sticks --total 30 --last-wins'].map((line) => play(line, ['rules'])),
    );
    expect(classic.stdout).not.toContain('House rules');
    expect(house.stdout).toMatch(/There are 30 sticks.*\n.*30 or more wins/);
  });
});

describe('a program with a part missing', () => {
  it.each([
    ['brain-', 'The computer could not move. Part of Parlour is missing: restart or reinstall it.\n'],
    ['plain-', 'Parlour had to stop: part of the program is missing.\n'],
  ])('says so in one line without %s files', async (prefix, message) => {
    const { program } = copyProgram({ without: prefix });
    const run = await parlour(['play', 'sticks', '--second'], { program });
    expect(run).toMatchObject({ status: 1, stderr: message });
  });
});
