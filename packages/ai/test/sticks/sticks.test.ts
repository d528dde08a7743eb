import { Match, playMatch, unwrap } from '@parlour/engine';
import { sticks } from '@parlour/engine/sticks';
import { describe, expect, it } from 'vitest';
import { brain } from '../../src/games/sticks/brain.ts';
import { reviewSticks, reviewSticksTable } from '../../src/games/sticks/index.ts';

const { classic, medium, perfect } = brain.bots;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const after = (takes, options) =>
  takes.reduce((match, take) => unwrap(match.play(take)), Match.start(sticks, { options, seed: 0 }));
const choicesOf = (bot, view) => [...new Set(range(1, 40).map((seed) => bot({ view, seed })))].sort();

const EVERY_RULE = range(5, 99).flatMap((total) =>
  range(2, 5).flatMap((maxTake) => [false, true].map((lastWins) => ({ total, maxTake, lastWins }))),
);

/** Each running total's view and winning takes, by minimax over the engine's own rules. */
function solve(options) {
  const solved = [];
  function visit(view) {
    const turn = view.takes.length % 2;
    const wins = (take) => {
      const next = unwrap(sticks.play(view, take));
      const status = sticks.status(next);
      return status.over ? status.verdicts[turn] === 'win' : visit(next).winning.length === 0;
    };
    return (solved[view.taken] ??= { view, winning: sticks.moves(view).filter(wins) });
  }
  visit(sticks.start(options));
  return solved;
}

describe('against an exhaustive solution of every set of options', () => {
  const solutions = new Map(EVERY_RULE.map((options) => [options, solve(options)]));
  const wonPositions = [...solutions.values()].flat().filter(({ winning }) => winning.length > 0);
  const missedBy = (choose) =>
    wonPositions.filter(({ view, winning }, seed) => !winning.includes(choose({ view, seed })));

  it('perfect and the hint never miss a win', () => {
    expect(missedBy(perfect)).toEqual([]);
    expect(missedBy((prompt) => brain.hint(prompt).move)).toEqual([]);
  });

  it('medium misses wins early, and none in its last three turns', () => {
    const missed = missedBy(medium);
    expect(missed.length).toBeGreaterThan(wonPositions.length / 3);
    expect(missed.filter(({ view }) => view.left <= 3 * (view.options.maxTake + 1))).toEqual([]);
  });

  it("the review names the loser's last chance, and who could always have won", async () => {
    for (const [options, solved] of solutions) {
      const { match, verdicts } = await playMatch(sticks, [classic, classic], {
        options,
        seed: options.total,
      });
      const loser = verdicts.indexOf('loss');
      const winningAt = match.history.slice(0, -1).map((step) => solved[step.view().taken].winning);
      const index = winningAt.findLastIndex((takes, ply) => ply % 2 === loser && takes.length > 0);
      const { mistake, pattern } = reviewSticks(match.view());
      expect(mistake?.index ?? -1).toBe(index);
      if (mistake) expect(winningAt[index]).toContain(mistake.better);
      expect(pattern).toMatch(winningAt[0].length > 0 ? /^The first/ : /^The second/);
    }
  });
});

describe('under classic rules', () => {
  function chanceOfWinning(match, seat) {
    if (match.status.over) return match.status.verdicts[seat] === 'win' ? 1 : 0;
    const takes = choicesOf(match.status.turn === seat ? perfect : classic, match.prompt().view);
    return (
      takes.reduce((sum, take) => sum + chanceOfWinning(unwrap(match.play(take)), seat), 0) / takes.length
    );
  }

  it('perfect beats classic always when first, and 127 times in 128 when second', () => {
    expect(chanceOfWinning(after([]), 0)).toBe(1);
    expect(chanceOfWinning(after([]), 1)).toBe(127 / 128);
  });

  it('classic picks evenly, even at 20', () => {
    const { view } = after(Array(10).fill(2)).prompt();
    const twos = range(1, 2000).filter((seed) => classic({ view, seed }) === 2).length;
    expect(Math.abs(twos - 1000)).toBeLessThan(80);
  });

  it('perfect varies its moves in a lost position', () => {
    expect(choicesOf(perfect, after([2]).view())).toEqual([1, 2]);
  });
});

describe('coaching', () => {
  it.each([
    [[], {}, 'Take 2 sticks: that makes 2, and you can then make each round add up to 3.'],
    [[2], {}, 'Take 1 stick: no move wins by force, so play for a slip.'],
    [[2, 1], { total: 5 }, 'Take 1 stick: that leaves only the losing stick.'],
    [[2, 2], { total: 5 }, 'Take 1 stick: only the losing stick is left.'],
    [[2, 1], { total: 5, lastWins: true }, 'Take 2 sticks: that reaches 5 and wins.'],
  ])('hints after %j with %j', (takes, options, text) => {
    expect(brain.hint(after(takes, options).prompt()).text).toBe(text);
  });

  it('gives the move that lost and the pattern', () => {
    expect(reviewSticks(after([2, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1]).view())).toEqual({
      loser: 0,
      mistake: { index: 2, better: 2 },
      verdict: 'Move 3 lost it: taking 1 made 4, where taking 2 would have made 5 and won.',
      pattern:
        'The first player can always win by moving to 2, 5, 8, 11, 14, 17, 20, making each round add up to 3.',
    });
  });

  it('shortens a long pattern', () => {
    expect(reviewSticks(after([], { total: 99, lastWins: true }).view(), 0).pattern).toContain(
      'second player can always win by moving to 3, 6, 9, ..., 99,',
    );
  });

  it('reviews a resignation, but not a game in play', () => {
    expect(reviewSticks(after([2]).view())).toBeUndefined();
    expect(reviewSticks(after([2]).view(), 0).verdict).toMatch(/^Resigning lost it/);
    expect(reviewSticks(after([2]).view(), 1).verdict).toMatch(/^No move lost it/);
    expect(reviewSticks(after([1]).view(), 0).verdict).toMatch(/^Move 1 lost it/);
  });

  it('says how a won game ended early', () => {
    const match = after([2]);
    const [person, program] = [
      { kind: 'person', name: 'Ann' },
      { kind: 'computer', level: 'random' },
    ] as const;
    const verdict = (ended, loser) =>
      reviewSticksTable({ view: match.view(), status: ended.value.status, players: [loser, person] }).verdict;
    expect(verdict(match.timeOut(0), person)).toMatch(/^Running out of time lost it/);
    expect(verdict(match.resign(0), program)).toMatch(/^The forfeit lost it/);
    expect(verdict(match.resign(0), person)).toMatch(/^Resigning lost it/);
  });
});
