import { describe, expect, it } from 'vitest';
import { Clock, NO_LIMIT } from '../../src/games/othello/verbs/gtp/clock.ts';
import { call } from './call.ts';
import { start } from './parlour.ts';

const plays = (transcript) =>
  transcript.match(/../g).map((square, index) => [`play ${'bw'[index % 2]} ${square}`, '=']);
const PASS8 = plays('f5f6d3g5h5h4f7h6');
const SQUARE = expect.stringMatching(/^= [a-h][1-8]$/);

async function expectDialogue(pairs, level = 'easy') {
  const { stdout, stderr, status } = await call(['othello', 'gtp', '--level', level], {
    input: pairs.map(([line]) => line),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(
    stdout
      .split('\n\n')
      .slice(0, -1)
      .map((reply) => reply.trimEnd()),
  ).toEqual(pairs.flatMap(([, ...reply]) => reply));
}

describe('othello gtp', () => {
  it('answers with ids, in any case, and skips comments', () =>
    expectDialogue([
      ['protocol_version', '= 2'],
      ['7 name # who?', '=7 Parlour'],
      ['# nothing'],
      [''],
      ['known_command genmove', '= true'],
      ['known_command constructor', '= false'],
      ['8 toString', '?8 unknown command'],
      ['list_commands', expect.stringContaining('\nfinal_score')],
      ['list_games', '= Othello'],
      ['set_game Othello', '='],
      ['set_game Go', '? unsupported game'],
      ['boardsize 19', '? unacceptable size'],
      ['komi 0.0', '='],
      ['PLAY\tBlack  F5\r', '='],
      ['showboard', expect.stringContaining(' 5 . . . X X X . .')],
      ['genmove W', expect.stringMatching(/^= (d6|f4|f6)$/)],
    ]));

  it('refuses what is wrong, and changes nothing', () =>
    expectDialogue([
      ['play b a1', '? illegal move'],
      ['play b j9', '? illegal move'],
      ['play w f4', '? illegal move'],
      ['play b pass', '? illegal move'],
      ['play red f5', '? syntax error'],
      ['play b', '? syntax error'],
      ['time_left b soon 0', '? syntax error'],
      ['genmove w', "? it is not white's turn"],
      ['undo', '? cannot undo'],
      ['final_score', '? cannot score'],
      ['reg_genmove b', SQUARE],
      ['play b f5', '='],
    ]));

  it('takes a pass that is sent, left out or asked for, and undoes each', () =>
    expectDialogue([
      ...PASS8,
      ['play w c5', '='],
      ['undo', '='],
      ['play b PASS', '='],
      ['play w c5', '='],
      ['undo', '='],
      ['undo', '='],
      ['genmove b', '= pass'],
      ['undo', '='],
      ['genmove w', SQUARE],
    ]));

  it('scores a wipe-out, passes for both, and starts afresh', () =>
    expectDialogue([
      ...plays('f5f4c3c6c5d6f3c4c7'),
      ['genmove w', '= pass'],
      ['play b pass', '='],
      ['final_score', '= B+64'],
      ['clear_board', '='],
      ['play b f5', '='],
    ]));

  it.each(['expert', 'master'])('moves as %s with next to no time', (level) =>
    expectDialogue(
      [
        ['time_settings 0.05 0 0', '='],
        ['genmove b', SQUARE],
        ['time_left w 0 0', '='],
        ['genmove w', SQUARE],
        ['time_settings 0 0.02 1', '='],
        ['genmove b', SQUARE],
      ],
      level,
    ),
  );

  it('quits without waiting for the end of its input', async () => {
    const engine = start(['othello', 'gtp']);
    engine.send('3 quit', 'name');
    expect(await engine.ended).toMatchObject({ status: 0, stdout: '=3 \n\n' });
  });
});

describe('the GTP clock', () => {
  function timesAfter(settings, ...spent) {
    const clock = new Clock(settings);
    for (const ms of spent) clock.spend(ms);
    return [clock.gameMs, clock.moveMs];
  }

  it('has no limit after "time_settings 0 1 0"', () => {
    expect(timesAfter(NO_LIMIT, 5000)).toEqual([Infinity, 0]);
  });

  it('runs down by itself, to no less than nothing', () => {
    const settings = { mainMs: 1000, periodMs: 0, periodMoves: 0 };
    expect(timesAfter(settings, 300)).toEqual([700, 0]);
    expect(timesAfter(settings, 300, 900)).toEqual([0, 0]);
  });

  it('shares a period among its moves, and then starts another', () => {
    const settings = { mainMs: 100, periodMs: 900, periodMoves: 3 };
    expect(timesAfter(settings)).toEqual([100, 300]);
    expect(timesAfter(settings, 200)).toEqual([0, 400]);
    expect(timesAfter(settings, 200, 100)).toEqual([0, 700]);
    expect(timesAfter(settings, 200, 100, 100)).toEqual([0, 300]);
  });
});
