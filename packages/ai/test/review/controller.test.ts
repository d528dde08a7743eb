import { readFileSync } from 'node:fs';
import { unwrap } from '@parlour/engine';
import { playMove, squareName, START } from '@parlour/engine/othello';
import { recordOfSave } from '@parlour/engine/othello/records';
import { memoryStore } from '@parlour/engine/saves';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/games/othello/index.ts';
import { ReviewCache, ReviewController } from '../../src/games/othello/review/index.ts';
import { isError } from '../../src/games/othello/review/grades.ts';
import { reviewOptionsOf } from '../../src/games/othello/review/controller.ts';
import { dealGame } from '../../src/index.ts';
import { DRAW, FIVE_PASSES, localComputer, QUICK, randomEnding, recordOf } from './support.ts';

function until(review, holds) {
  return new Promise((resolve) => {
    if (holds(review.snapshot())) resolve(review.snapshot());
    review.subscribe((snapshot) => holds(snapshot) && resolve(snapshot));
  });
}

async function reviewed(record, options) {
  const { computer, crash } = localComputer();
  const review = new ReviewController(computer, record, { ...QUICK, ...options });
  review.start();
  await until(review, ({ status }) => status === 'done');
  return { review, crash };
}

const verdict = (review) => until(review, ({ attempt }) => attempt.phase !== 'judging');

const errorsOf = (review, side) =>
  review
    .snapshot()
    .rows.filter((row) => row.side === side && isError(row.review))
    .map(({ number }) => number);

// Every value in it is exact, so nothing here depends on the evaluator.
const ENDING = randomEnding(2, 12);

/** An attempt at the first turning point, with the moves that are neither the game's nor the review's choice. */
async function attempting() {
  const { review, crash } = await reviewed(ENDING);
  const { number } = review.snapshot().turningPoints[0];
  const mistake = review.snapshot().rows[number - 1].review;
  review.tryAgain(number);
  const others = review
    .snapshot()
    .board.legal.filter((move) => move !== mistake.move && move !== mistake.best);
  return { review, crash, mistake, others };
}

describe('stepping', () => {
  test('works before anything is known, and keeps the board, caption and list together', () => {
    const review = new ReviewController(localComputer().computer, recordOf(FIVE_PASSES));
    expect(review.snapshot()).toMatchObject({
      cursor: 21,
      status: 'working',
      statusText: 'Reviewing move 1 of 21',
      progress: 0,
    });
    review.step(1);
    review.step(-4);
    expect(review.snapshot()).toMatchObject({
      cursor: 17,
      caption: 'Move 17: White played h5. Black must pass.',
    });
    expect(review.snapshot().rows[16]).toMatchObject({ number: 17, side: 'white', thenPass: true });
    review.goTo(1);
    expect(review.snapshot().board).toMatchObject({
      position: playMove(START, 37),
      placed: 37,
      flipped: [36],
      legal: [],
    });
    review.step(-9);
    expect(review.snapshot()).toMatchObject({ cursor: 0, caption: 'The start.', board: { position: START } });
  });

  test('jumps between turning points both ways, and wraps round', async () => {
    const { review } = await reviewed(ENDING);
    const [first, second, third] = review.snapshot().turningPoints.map(({ number }) => number);
    const visited = [1, 1, 1, 1, -1, -1].map(
      (direction) => (review.jump('turning-point', direction), review.snapshot().cursor),
    );
    expect(visited).toEqual([first, second, third, first, third, second]);
    const { board, rows, caption } = review.snapshot();
    expect(board.best).toBe(rows[second - 1].review.best);
    expect(caption).toContain(`${squareName(board.best)} was best`);
  });
});

test.each([
  [DRAW, {}, 'A draw, 32-32'],
  ['f5f4c3e6f7g6g4e8g8g5h5', {}, 'Black wins by 62, 14-1 with 49 empty'],
  ['f5d6', { recorded: { winner: 'white', by: 'resignation' } }, 'White wins by resignation'],
])('the end of %s gives the result', (moves, details, result) => {
  const review = new ReviewController(localComputer().computer, { ...recordOf(moves), ...details });
  expect(review.snapshot().valueText).toBe(result);
});

test('names the opening as far as the cursor', () => {
  const review = new ReviewController(localComputer().computer, recordOf('c4e3f6e6f5c5'));
  const names = [1, 2, 6].map((cursor) => (review.goTo(cursor), review.snapshot().opening));
  expect(names).toEqual([undefined, 'Perpendicular Opening', 'Tiger']);
});

test('playing on at a mistake keeps its side, unless the other is chosen', async () => {
  const { review } = await reviewed(ENDING);
  review.goTo(errorsOf(review, 'white')[0]);
  const kinds = (save) => save.seats.map(({ kind }) => kind);
  expect(kinds(review.playOn('easy'))).toEqual(['computer', 'person']);
  expect(kinds(review.playOn('easy', 'black'))).toEqual(['person', 'computer']);
});

describe('the work', () => {
  test('is not done twice, unless what was kept is damaged', async () => {
    const store = memoryStore();
    const record = recordOf(FIVE_PASSES);
    const { review: first } = await reviewed(record, { cache: new ReviewCache(store) });
    const reopen = async () => {
      const review = new ReviewController(localComputer().computer, record, {
        ...QUICK,
        cache: new ReviewCache(store),
      });
      const lengths = new Set();
      review.subscribe(({ graph }) => lengths.add(graph.length));
      review.start();
      expect(await until(review, ({ status }) => status === 'done')).toEqual(first.snapshot());
      return lengths.size;
    };
    expect(await reopen()).toBe(2);
    const [{ id }] = await store.readAll();
    for (const damage of [() => '{', () => 'null', (text) => text.replace(/"best":\[\d+/, '"best":[27')]) {
      await store.update(id, damage);
      expect(await reopen()).toBe(23);
    }
  });

  test('shows a failure, keeps what it had, and can be started again', async () => {
    const { computer, crash } = localComputer();
    const review = new ReviewController(computer, recordOf(FIVE_PASSES), QUICK);
    const lengths = [];
    review.subscribe(({ graph }) => lengths.push(graph.length));
    review.start();
    await until(review, ({ graph }) => graph.length >= 5);
    crash();
    const failed = await until(review, ({ status }) => status === 'failed');
    expect(failed.statusText).toBe('The review stopped. The worker ran out of memory.');
    expect(failed.accuracy).toEqual({ black: null, white: null });
    review.start();
    const done = await until(review, ({ status }) => status === 'done');
    expect(done).toMatchObject({
      progress: 1,
      statusText: expect.stringMatching(/^Accuracy: Black \d+, White \d+$/),
    });
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(new Set(lengths).size).toBe(23);
  });

  test('is silent once it is stopped', async () => {
    const review = new ReviewController(localComputer().computer, recordOf(FIVE_PASSES), QUICK);
    review.start();
    await until(review, ({ graph }) => graph.length >= 2);
    review.stop();
    const stopped = review.snapshot();
    await reviewed(recordOf(FIVE_PASSES));
    expect(review.snapshot()).toBe(stopped);
  });
});

describe('trying again', () => {
  test('shows the position before the mistake, and the answer nowhere', async () => {
    const { review, mistake } = await attempting();
    const snapshot = review.snapshot();
    expect(snapshot).toMatchObject({
      cursor: mistake.number - 1,
      board: { best: undefined, position: { turn: mistake.side } },
    });
    expect(snapshot.board.legal).toContain(mistake.best);
    expect(snapshot.rows.filter((row) => row.review)).toEqual([]);
    expect(snapshot.caption + snapshot.turningPoints[0].text).not.toContain(squareName(mistake.best));
  });

  test('accepts just the moves that are within 2 discs and keep the result', async () => {
    const verdicts = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const { review } = await reviewed(randomEnding(seed, 9));
      for (const { number } of review.snapshot().rows.filter((row) => isError(row.review))) {
        review.tryAgain(number);
        const { moves } = await analyse(review.snapshot().board.position);
        for (const { move, score } of moves) {
          review.tryAgain(number);
          review.play(move);
          const [loss, keeps] = [moves[0].score - score, Math.sign(score) === Math.sign(moves[0].score)];
          const { phase } = (await verdict(review)).attempt;
          expect(phase).toBe(loss <= 2 && keeps ? 'right' : 'wrong');
          verdicts.add(`${phase} ${loss}`);
        }
      }
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['right 0', 'right 2', 'wrong 4']));
  });

  test('refuses an illegal move and the move of the game, then leads on to the next mistake', async () => {
    const { review, mistake } = await attempting();
    review.play(27);
    expect(review.snapshot()).toMatchObject({
      caption: 'd4 is not a legal move here.',
      attempt: { phase: 'asking' },
    });
    review.play(mistake.move);
    expect(review.snapshot().caption).toContain('is what was played');
    review.play(mistake.best);
    expect(review.snapshot()).toMatchObject({
      attempt: { phase: 'right' },
      board: { placed: mistake.best, legal: [] },
    });
    const next = errorsOf(review, mistake.side).find((number) => number > mistake.number);
    review.tryAgain();
    expect(review.snapshot().attempt).toMatchObject({ number: next, phase: 'asking' });
  });

  test.each(['black', 'white'])("visits all of the person's mistakes in order, as %s", async (side) => {
    const { review } = await reviewed(randomEnding(4, 16), { side });
    const own = errorsOf(review, side);
    const visited = [];
    while (review.snapshot().nextTry !== undefined) {
      review.tryAgain();
      review.reveal();
      visited.push(review.snapshot().attempt.number);
    }
    expect(own.length).toBeGreaterThan(3);
    expect(visited).toEqual(own);
  });

  test('hides the reasons, which can point at the answer, until it is over', async () => {
    const { review } = await reviewed(ENDING);
    const { turningPoints, rows } = review.snapshot();
    const reasons = turningPoints.flatMap(({ number }) => rows[number - 1].review.reason?.text ?? []);
    expect(reasons.length).toBeGreaterThan(0);
    review.tryAgain(turningPoints[0].number);
    for (const reason of reasons) expect(JSON.stringify(review.snapshot())).not.toContain(reason);
    review.reveal();
    expect(review.snapshot().turningPoints).toEqual(turningPoints);
  });

  test('drops a late verdict once the answer is revealed', async () => {
    const { review, mistake, others } = await attempting();
    review.play(others[0]);
    expect(review.snapshot().attempt.phase).toBe('judging');
    review.reveal();
    await reviewed(ENDING);
    expect(review.snapshot()).toMatchObject({
      attempt: { phase: 'revealed' },
      board: { placed: mistake.best },
    });
    review.leaveAttempt();
    expect(review.snapshot()).toMatchObject({ attempt: undefined, cursor: mistake.number });
  });

  test('survives a failure of the worker', async () => {
    const { review, crash, others } = await attempting();
    review.play(others[0]);
    crash();
    expect((await verdict(review)).attempt).toMatchObject({
      phase: 'failed',
      text: expect.stringContaining('out of memory'),
    });
    review.play(others[0]);
    expect((await verdict(review)).attempt.phase).toMatch(/right|wrong/);
  });

  test('can be played on, with the better move made and the same side', async () => {
    const { review, mistake } = await attempting();
    review.play(mistake.best);
    const save = review.playOn('easy');
    expect(unwrap(recordOfSave(save)).moves).toEqual([
      ...ENDING.moves.slice(0, mistake.number - 1),
      mistake.best,
    ]);
    expect([save.origin, save.seats[mistake.side === 'black' ? 0 : 1].kind]).toEqual(['retry', 'person']);
  });
});

test('the controller loads none of the search', () => {
  const files = new Set([new URL('../../src/games/othello/review/index.ts', import.meta.url).href]);
  for (const file of files) {
    const imports = readFileSync(new URL(file), 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;]*? from '(\.[^']+)'/gm,
    );
    for (const [, path] of imports) files.add(new URL(path, file).href);
  }
  expect(files.size).toBeGreaterThan(3);
  expect([...files].filter((file) => !/othello\/(review|openings)\//.test(file))).toEqual([]);
});

test('nobody is blamed for the moves of a balanced opening', async () => {
  const players = ['Ann', 'Bob'].map((name) => ({ kind: 'person', name }));
  const setup = { game: 'othello', players, options: {}, opening: 'balanced' };
  const save = await dealGame(setup, { seed: 1, saves: () => [] });
  const record = unwrap(recordOfSave(save));
  expect((await reviewed(record)).review.snapshot().turningPoints).not.toEqual([]);
  const { rows, turningPoints, accuracy } = (await reviewed(record, reviewOptionsOf(save))).review.snapshot();
  expect([turningPoints, accuracy]).toEqual([[], { black: 100, white: 100 }]);
  expect(rows.map(({ review }) => review.text)).toEqual(Array(8).fill(expect.stringContaining('was dealt')));
  expect(reviewOptionsOf({ ...save, seed: 2 }).dealt).toBe(0);
});
