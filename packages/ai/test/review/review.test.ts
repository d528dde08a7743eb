import {
  countEmpties,
  canMove,
  discAt,
  legalMoves,
  opponent,
  parseSquare,
  playMove,
  squareName,
  tournamentScore,
} from '@parlour/engine/othello';
import { turnsOf } from '@parlour/engine/othello/records';
import { describe, expect, test } from 'vitest';
import { reviewGame } from '../../src/games/othello/index.ts';
import { fitGraph } from '../../src/games/othello/review/fit.ts';
import { accuracyOf, gradeOf } from '../../src/games/othello/review/grades.ts';
import { graphHeight } from '../../src/games/othello/review/scale.ts';
import { reasonFor } from '../../src/games/othello/review/reasons.ts';
import { DRAW, FIVE_PASSES, QUICK, randomEnding, randomGame, recordOf } from './support.ts';

const placements = (game) => turnsOf(game).filter(({ move }) => move !== 'pass');

/** Plain minimax on the engine's rules, which shares nothing with the search. */
function blackLead(position) {
  const moves = legalMoves(position);
  if (moves.length > 0) {
    const leads = moves.map((move) => blackLead(playMove(position, move)));
    return position.turn === 'black' ? Math.max(...leads) : Math.min(...leads);
  }
  if (canMove(position, opponent(position.turn))) return blackLead(playMove(position, 'pass'));
  const { black, white } = tournamentScore(position);
  return black - white;
}

describe('exact values', () => {
  test('agree with minimax, and so does every claim of a proven result', async () => {
    const claims = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const game = randomEnding(seed, 8);
      const { moves, graph, turningPoints } = await reviewGame(game, {});
      const turns = placements(game);
      expect(graph).toEqual(
        [game.start, ...turns.map(({ after }) => after)].map((at) => ({ value: blackLead(at), exact: true })),
      );
      for (const [index, { before, after, side }] of turns.entries()) {
        const own = (position) => (side === 'black' ? blackLead(position) : 0 - blackLead(position));
        const [bestScore, score] = [own(before), own(after)];
        expect(moves[index]).toMatchObject({ side, bestScore, score, loss: bestScore - score, exact: true });
        expect(own(playMove(before, moves[index].best))).toBe(bestScore);
        const [from, to] = [bestScore, score].map((lead) => ['loss', 'draw', 'win'][Math.sign(lead) + 1]);
        const claim = from === to ? undefined : `proven ${from} into a ${to}`;
        const told = [moves[index], ...turningPoints.filter(({ number }) => number === index + 1)];
        for (const { text } of told) expect(/proven \w+ into a \w+/.exec(text)?.[0]).toBe(claim);
        if (claim) expect(turningPoints.length).toBeGreaterThan(0);
        claims.add(claim);
      }
    }
    expect(claims).toContain('proven win into a loss');
  });

  test('cover the last 18 empties however shallow the review, and the end of a game that stops there', async () => {
    const game = randomGame(5, 42);
    const { graph, moves } = await reviewGame({ ...game, ...QUICK });
    expect(countEmpties(game.end)).toBe(18);
    expect(graph.map(({ exact }) => exact)).toEqual([...Array(42).fill(false), true]);
    expect(moves.some(({ exact, text }) => exact || text.includes('proven'))).toBe(false);
  });
});

describe('the graph', () => {
  test('runs from -1 to 1, and gives half of that to leads of up to 14', () => {
    expect([-64, 0, 64].map(graphHeight)).toEqual([-1, 0, 1]);
    expect(graphHeight(14)).toBeCloseTo(0.5, 1);
  });

  test('does not flip its sign at a pass', async () => {
    const { graph, moves } = await reviewGame({ ...recordOf(FIVE_PASSES), depth: 6 });
    expect(moves.slice(16).map(({ side }) => side)).toEqual(Array(5).fill('white'));
    for (const { value } of graph.slice(16)) expect(value).toBeLessThan(0);
  });

  test('of a draw ends at 0, and over exact moves changes by just what each one lost', async () => {
    const { graph, moves } = await reviewGame({ ...recordOf(DRAW), ...QUICK });
    expect(graph.at(-1)).toEqual({ value: 0, exact: true });
    for (const { number, side, loss, exact } of moves.slice(42)) {
      expect(exact).toBe(true);
      expect(graph[number].value).toBe(graph[number - 1].value + (side === 'black' ? -loss : loss));
    }
  });

  test('has the one value of each position, which every score and sentence repeats', async () => {
    const standing = (score) =>
      score === 0 ? 'level' : `${Math.abs(score)} ${score > 0 ? 'ahead' : 'behind'}`;
    const check = ({ graph, moves, turningPoints }) => {
      for (const { number, side, move, best, bestScore, score, loss } of moves.slice(0, graph.length - 1)) {
        const own = ({ value }) => (side === 'black' ? value : 0 - value);
        expect([bestScore, score]).toEqual([own(graph[number - 1]), own(graph[number])]);
        expect([loss, loss >= 0, loss === 0]).toEqual([bestScore - score, true, move === best]);
      }
      for (const { number, text } of turningPoints) {
        const { bestScore, score } = moves[number - 1];
        expect(text).toContain(`from ${standing(bestScore)} to ${standing(score)}`);
      }
    };
    for (const game of [recordOf(DRAW), recordOf(FIVE_PASSES), randomGame(7, 35)])
      check(await reviewGame({ ...game, ...QUICK }, { onProgress: check }));
  });

  test('makes no cliff where a best move meets a proof, and keeps searches that agree', () => {
    const fitted = (values, losses) =>
      fitGraph(
        values.map((value, index) => ({ value, exact: index === values.length - 1 })),
        losses.map((loss, index) => ({ side: index % 2 ? 'white' : 'black', loss })),
      ).map(({ value }) => value);
    expect(fitted([7, 6, 7, -4], [0, 0, 0])).toEqual([-4, -4, -4, -4]);
    expect(fitted([0, -5, -2, -2], [5, 3, 0])).toEqual([0, -5, -2, -2]);
  });

  test('gives the empty squares to the winner', async () => {
    const { graph } = await reviewGame({ ...recordOf('f5f4c3e6f7g6g4e8g8g5h5'), ...QUICK });
    expect(graph.at(-1)).toEqual({ value: 62, exact: true });
  });
});

describe('a review', () => {
  const game = { ...randomGame(3, 30), depth: 5 };

  test('reports each move as it comes, and is the same every time', async () => {
    const seen = [];
    const review = await reviewGame(game, {
      onProgress: ({ moves, complete }) => seen.push([moves.length, complete]),
    });
    expect(seen).toEqual(game.moves.map((_, index) => [index + 1, false]));
    const [again] = await Promise.all([reviewGame(game), reviewGame({ ...randomGame(4, 20), depth: 5 })]);
    expect(again).toEqual(review);
  });

  test('has three turning points in order, in ASCII, that keep the best move to themselves', async () => {
    const { turningPoints, moves } = await reviewGame(game);
    const numbers = turningPoints.map(({ number }) => number);
    expect(numbers).toHaveLength(3);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    for (const { number, text } of turningPoints) {
      const { move, best, loss } = moves[number - 1];
      expect(text).toMatch(/^[ -~]+\.$/);
      expect(text).toContain(`${squareName(move)} lost about ${loss} discs`);
      expect(text).not.toContain(squareName(best));
    }
  });

  test('stops when it is cancelled', async () => {
    const controller = new AbortController();
    let reports = 0;
    const onProgress = () => ++reports === 3 && controller.abort(new Error('Enough.'));
    await expect(reviewGame(game, { signal: controller.signal, onProgress })).rejects.toThrow('Enough.');
    expect(reports).toBe(3);
  });

  test('of no moves has one point and no accuracy', async () => {
    const review = await reviewGame({ ...randomGame(1, 0), ...QUICK });
    expect(review).toMatchObject({
      complete: true,
      moves: [],
      graph: [{ exact: false }],
      accuracy: { black: null, white: null },
    });
  });

  test('of an illegal move says which', async () => {
    await expect(reviewGame({ ...game, moves: [37, 0] })).rejects.toThrow(
      'Move 2 of the record, a1, is not legal.',
    );
  });
});

describe('grades and accuracy', () => {
  test.each([
    [10, 10, false, 'best'],
    [10, 8, false, 'good'],
    [10, 7, false, 'inaccuracy'],
    [10, 4, false, 'mistake'],
    [10, -2, false, 'blunder'],
    [2, 0, false, 'good'],
    [2, 0, true, 'mistake'],
    [-2, -4, true, 'good'],
  ])('from %i to %i (exact: %s) is %s', (bestScore, score, exact, grade) => {
    expect(gradeOf({ bestScore, score, exact }, 2)).toBe(grade);
  });

  test.each([
    [[0, 0], 100],
    [[6], 50],
    [[0, 12], 63],
    [[1, ...Array(29).fill(0)], 99],
  ])('losses of %j give %i, whatever moves were forced', (losses, accuracy) => {
    expect(
      accuracyOf([...losses.map((loss) => ({ loss, grade: 'good' })), { loss: 0, grade: 'forced' }]),
    ).toBe(accuracy);
  });
});

test('every reason, read back from its words, is true of the move and not of the best one', () => {
  const CORNERS = ['a1', 'h1', 'a8', 'h8'];
  const EDGES = { top: /1/, bottom: /8/, left: /a/, right: /h/ };
  const names = (position, side) => legalMoves(position, side).map(squareName);
  const touch = (a, b) => Math.abs((a & 7) - (b & 7)) <= 1 && Math.abs((a >> 3) - (b >> 3)) <= 1;
  const holding = (position, side) =>
    [...Array(64).keys()].filter((square) => discAt(position, square) === side);
  const frontier = (position, side) => {
    const empties = holding(position, undefined);
    return holding(position, side).filter((disc) => empties.some((empty) => touch(disc, empty))).length;
  };
  const checks = {
    'gave-corner': [
      /^It let (?<rival>\w+) take the corner (\w\d)\.$/,
      ({ played, ideal }, _, corner) =>
        CORNERS.includes(corner) && names(played).includes(corner) && !names(ideal).includes(corner),
    ],
    'missed-corner': [
      /^It passed up a corner(?:, which (?<rival>\w+) could then take)?\.$/,
      ({ move, best, played }, rival) =>
        legalMoves(played).includes(best) === Boolean(rival) &&
        CORNERS.includes(squareName(best)) &&
        !CORNERS.includes(squareName(move)),
    ],
    'x-square': [
      /^It put a disc diagonally next to the empty corner (\w\d)\.$/,
      ({ move, played }, corner) => {
        return (
          { a1: 'b2', h1: 'g2', a8: 'b7', h8: 'g7' }[corner] === squareName(move) &&
          !discAt(played, parseSquare(corner))
        );
      },
    ],
    'few-moves': [
      /^(?<rival>\w+) could answer (\w\d) and leave (?<mover>\w+) (?:no move|only (\d) moves?); the best move keeps at least (\d+)\.$/,
      ({ played, ideal }, _, answer, __, left = 0, kept) =>
        names(playMove(played, parseSquare(answer))).length === Number(left) &&
        legalMoves(ideal).every((reply) => names(playMove(ideal, reply)).length >= Number(kept)),
    ],
    'freed-opponent': [
      /^It left (?<rival>\w+) (\d+) moves, where the best move leaves (?:none|(\d+))\.$/,
      ({ played, ideal }, _, given, needed = 0) =>
        names(played).length === Number(given) && names(ideal).length === Number(needed),
    ],
    frontier: [
      /^It left (?<mover>\w+) (\d+) discs next to empty squares, where the best move leaves (\d+)\.$/,
      ({ before, played, ideal }, _, exposed, needed) =>
        frontier(played, before.turn) === Number(exposed) && frontier(ideal, before.turn) === Number(needed),
    ],
    'opened-edge': [
      /^It opened the (\w+) edge to (?<rival>\w+), at (\w\d)\.$/,
      ({ before, played, ideal }, edge, _, square) =>
        EDGES[edge].test(square) &&
        names(played).includes(square) &&
        !EDGES[edge].test([...names(before, played.turn), ...names(ideal)].join()),
    ],
  };
  const seen = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const turns = placements(randomGame(seed));
    for (const [index, { before, move, after: played }] of turns.entries()) {
      for (const best of legalMoves(before).filter((other) => other !== move)) {
        const reason = reasonFor(before, move, best, turns[index + 1]?.move);
        seen.add(reason?.kind);
        if (!reason) continue;
        const [pattern, holds] = checks[reason.kind];
        const words = pattern.exec(reason.text);
        const { rival = played.turn, mover = before.turn } = words.groups ?? {};
        expect([mover.toLowerCase(), rival.toLowerCase()]).toEqual([before.turn, played.turn]);
        expect(
          holds({ before, move, best, played, ideal: playMove(before, best) }, ...words.slice(1)),
          reason.text,
        ).toBe(true);
        expect(reason.text).not.toContain(squareName(best));
      }
    }
  }
  expect(seen).toEqual(new Set([...Object.keys(checks), undefined]));
});
