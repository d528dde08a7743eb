import {
  countDiscs,
  discAt,
  flanks,
  isFinished,
  legalMoves,
  mustPass,
  playMove,
} from '@parlour/engine/othello';
import { describe, expect, it } from 'vitest';
import { dangerOf, isCorner } from '../../src/games/othello/habits.ts';
import { analyse, solve } from '../../src/games/othello/index.ts';
import { advance } from '../../src/games/othello/learn/exercises.ts';
import { syllabusOf } from '../../src/games/othello/learn/index.ts';
import { LESSONS } from '../../src/games/othello/learn/lessons.ts';
import { names, open, square } from './support.ts';

const after = ({ position }, line) => line.split(' ').map(square).reduce(advance, position);
const end = (page) => page.shows.reduce(advance, page.position);
const flips = (position, move) => flanks(position, move).flatMap(({ discs }) => discs).length;
const flipsOf = (position, name) => flips(position, square(name));
const replies = (position) => names(legalMoves(position));
const corners = (position) => legalMoves(position).filter(isCorner);
const score = (position) => Object.values(countDiscs(position)).join('-');
const cornerIsWon = (position, corner) =>
  legalMoves(position).every((reply) => legalMoves(playMove(position, reply)).includes(square(corner)));

/** The lesson's answers are just the moves that pass a test. */
function answersAre({ position, wanted }, passes) {
  expect(names(legalMoves(position).filter((move) => passes(playMove(position, move), move)))).toBe(
    names(wanted.answers),
  );
}

function answerHasLeast(page, cost) {
  const least = Math.min(
    ...legalMoves(page.position).map((move) => cost(playMove(page.position, move), move)),
  );
  answersAre(page, (board, move) => cost(board, move) === least);
}

/** Black's discs that are joined to a corner along an edge. */
function stable(position) {
  const edges = [
    [0, 1],
    [0, 8],
    [7, -1],
    [7, 8],
    [56, 1],
    [56, -8],
    [63, -1],
    [63, -8],
  ];
  const found = new Set();
  for (const [corner, step] of edges) {
    for (let at = 0; at < 8 && discAt(position, corner + at * step) === 'black'; at++)
      found.add(corner + at * step);
  }
  return [...found];
}

function isWedge(board, move) {
  const step = move < 8 || move > 55 ? 1 : move % 8 === 0 || move % 8 === 7 ? 8 : 0;
  return step > 0 && discAt(board, move - step) === 'white' && discAt(board, move + step) === 'white';
}

async function winners({ position }) {
  const { moves } = await analyse(position);
  return names(moves.filter((each) => each.score > 0).map(({ move }) => move));
}

const CLAIMS = {
  flanking([first, , any, three]) {
    expect(flanks(first.position, square('f5'))).toEqual([{ discs: [square('e5')], end: square('d5') }]);
    answersAre(any, () => true);
    answersAre(three, (_, move) => flanks(three.position, move).length === 3);
  },
  passing([shown, find, last]) {
    expect(mustPass(after(shown, 'a1'))).toBe(true);
    answersAre(find, mustPass);
    expect([
      mustPass(after(last, 'h8')),
      mustPass(after(last, 'h8 h1')),
      isFinished(after(last, 'h8 h1 b1')),
    ]).toEqual([true, true, true]);
  },
  corners([, shown, take, deny]) {
    expect(flanks(shown.position, square('a8'))[0].discs).toEqual([square('b7')]);
    answersAre(take, (_, move) => isCorner(move));
    expect(stable(after(take, 'h1'))).toHaveLength(6);
    expect(legalMoves(deny.position)).toHaveLength(4);
    answersAre(deny, (board) => corners(board).length === 0);
  },
  'beside-corners'([map, shown, safe, punish]) {
    expect(map.marked.map((each) => dangerOf(map.position, each) > 0)).toEqual(Array(12).fill(true));
    expect(flanks(after(shown, 'g2'), square('h1'))[0].discs).toContain(square('g2'));
    expect(legalMoves(safe.position)).toHaveLength(5);
    answersAre(safe, (board) => corners(board).length === 0);
    answersAre(safe, (_, move) => dangerOf(safe.position, move) === 0);
    answersAre(punish, (board) => cornerIsWon(board, 'h8'));
    expect(discAt(after(punish, 'g5'), square('f6'))).toBe('black');
  },
  async 'fewer-discs'([first, shown, quiet, resist]) {
    expect([score(first.position), score(end(shown))]).toEqual(['9-44', '46-18']);
    expect((await solve(first.position)).score).toBe(46 - 18);
    for (const page of [quiet, resist]) answersAre(page, (_, move) => flips(page.position, move) === 1);
    const before = legalMoves(quiet.position, 'white');
    expect(legalMoves(after(quiet, 'a2')).filter((move) => !before.includes(move))).toEqual([]);
    expect(Math.max(...legalMoves(resist.position).map((move) => flips(resist.position, move)))).toBe(5);
  },
  'keeping-moves'([, shown, fewest, squeeze]) {
    expect([replies(end(shown)), legalMoves(after(shown, 'f4')).length]).toEqual([names(shown.marked), 11]);
    answerHasLeast(fewest, (board) => legalMoves(board).length);
    expect(legalMoves(after(fewest, 'a4'))).toHaveLength(3);
    answersAre(squeeze, (board) => legalMoves(board).every((reply) => dangerOf(board, reply) > 0));
    expect([replies(after(squeeze, 'd1')), cornerIsWon(after(squeeze, 'd1'), 'a1')]).toEqual(['b1', true]);
  },
  'stable-discs'([first, shown, three, five]) {
    expect([names(stable(first.position)), names(stable(end(shown)))]).toEqual(['a1', names(shown.marked)]);
    answersAre(three, (board) => stable(board).length >= stable(three.position).length + 3);
    expect(names(stable(after(three, 'b8')))).toContain('a8 b8 c8 d8');
    answersAre(five, (board) => names(stable(board)) === 'a1 b1 c1 d1 e1');
  },
  wedges([, shown, one, two]) {
    expect([isWedge(after(shown, 'h3'), square('h3')), cornerIsWon(after(shown, 'h3'), 'h1')]).toEqual([
      true,
      true,
    ]);
    for (const page of [one, two]) answersAre(page, isWedge);
    expect(cornerIsWon(after(one, 'e1'), 'a1')).toBe(true);
    expect(
      flanks(after(one, 'e1 c7'), square('a1')).find(({ end }) => end === square('e1')).discs,
    ).toHaveLength(3);
    expect(names(corners({ ...after(two, 'h4'), turn: 'black' }))).toBe('h1 h8');
  },
  async parity([first, shown, five, seven]) {
    expect([await winners(first), await winners(five), await winners(seven)]).toEqual(['h7', 'h2', 'g2']);
    expect([(await solve(first.position)).score, score(end(shown))]).toEqual([6, '35-29']);
    expect(names(corners(seven.position))).toBe('a8');
  },
  async counting([first, greedy, modest, two, four]) {
    expect(score(first.position)).toBe('31-31');
    expect([flipsOf(first.position, 'g8'), flipsOf(after(first, 'g8'), 'h8'), score(end(greedy))]).toEqual([
      5,
      7,
      '30-34',
    ]);
    expect([flipsOf(first.position, 'h8'), flipsOf(after(first, 'h8'), 'g8'), score(end(modest))]).toEqual([
      2,
      1,
      '33-31',
    ]);
    expect([countDiscs(two.position).black, await winners(two), await winners(four)]).toEqual([
      35,
      'a7',
      'b2',
    ]);
    expect(flipsOf(two.position, 'a7')).toBeLessThan(flipsOf(two.position, 'a6'));
  },
};

const isOpen = (board, name) => discAt(board, square(name)) === undefined;

/** Every sentence that a wrong try can be told, with what makes it true. */
const FAULTS = [
  [
    /^That flips in (\d) directions?\.$/,
    ({ before, move }, count) => flanks(before, move).length === Number(count),
  ],
  [/^That leaves White (\d+) moves?\.$/, ({ board }, count) => legalMoves(board).length === Number(count)],
  [
    /^That flips (\d+) discs?, and leaves White (\d+) moves?\.$/,
    ({ before, move, board }, discs, moves) =>
      flips(before, move) === Number(discs) && legalMoves(board).length === Number(moves),
  ],
  [/^That is not a corner\.$/, ({ move }) => !isCorner(move)],
  [
    /^That lets White reach (.+)\.$/,
    ({ board }, list) => list.split(' and ').sort().join(' ') === names(corners(board)),
  ],
  [/^That is an X-square\.$/, ({ move }) => ['b2', 'g2', 'b7', 'g7'].includes(names([move]))],
  [/^That is next to an empty corner\.$/, ({ before, move }) => dangerOf(before, move) > 0],
  [
    /^White can still keep you out of (\w\d)\.$/,
    ({ board }, corner) => isOpen(board, corner) && !cornerIsWon(board, corner),
  ],
  [
    /^That does not join a row to a8\.$/,
    ({ before, board }) =>
      stable(board).every((disc) => stable(before).includes(disc) || (disc < 56 && disc % 8 > 0)),
  ],
  [/^That leaves the gap in the top edge\.$/, ({ board }) => isOpen(board, 'c1')],
  [/^That is not a gap between two white edge discs\.$/, ({ before, move }) => !isWedge(before, move)],
];

describe.each(LESSONS)('the lesson $id', ({ id, pages }) => {
  it('says only what is true', () => CLAIMS[id](pages));

  it('says only what is true of each wrong try', () => {
    const tries = pages.flatMap(({ position: before, wanted }) =>
      legalMoves(before)
        .filter((move) => wanted && !wanted.answers.includes(move))
        .map((move) => ({ before, move, board: playMove(before, move), text: wanted.fault(move) })),
    );
    const isTrue = (tried) =>
      FAULTS.some(
        ([pattern, holds]) => pattern.test(tried.text) && holds(tried, ...pattern.exec(tried.text).slice(1)),
      );
    expect(
      tries.filter((tried) => !isTrue(tried)).map(({ move, text }) => `${names([move])}: ${text}`),
    ).toEqual([]);
  });

  it('shows legal lines, and asks for the move that the engine likes best', async () => {
    for (const { position, shows = [], wanted } of pages) {
      const line = wanted ? [wanted.answers[0], ...wanted.sequel] : shows;
      line.reduce((board, move) => {
        expect(advance(board, move)).not.toBe(board);
        return advance(board, move);
      }, position);
      if (!wanted || wanted.isRule) continue;
      const { moves } = await analyse(position, { depth: 6, exactEmpties: 14 });
      expect(wanted.answers).toContain(moves[0].move);
    }
  });

  it('can be finished, and is then done', async () => {
    const { act, first, progress } = await open(id);
    let snapshot = first;
    while (snapshot.onward?.topic === undefined) {
      expect((await progress.list()).items).toEqual([]);
      snapshot = await act(snapshot.phase === 'asking' ? 'reveal' : 'proceed');
      expect(snapshot.phase).not.toBe('failed');
    }
    const done = syllabusOf((await progress.list()).items).lessons.filter(({ isDone }) => isDone);
    expect(done.map((lesson) => lesson.id)).toEqual([id]);
  });
});

it('answers a wrong try on the board, and takes it back', async () => {
  const { act } = await open('beside-corners');
  await act('proceed');
  const asked = await act('proceed');
  expect((await act('play', square('a1'))).feedback.text).toBe('a1 is not legal: it would flip nothing.');

  const wrong = await act('play', square('b2'));
  expect(wrong.feedback.text).toBe('Not b2. That is an X-square. White answers a1.');
  expect([discAt(wrong.board.position, wrong.board.placed), wrong.board.legal]).toEqual(['white', []]);
  expect((await act('proceed')).board).toEqual(asked.board);
  expect(await act('play', square('a5'))).toMatchObject({ phase: 'done', feedback: { tone: 'good' } });
  expect((await act('back')).detail).toBe('Page 2 of 4');
});
