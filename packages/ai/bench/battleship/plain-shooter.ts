import { createRandom, type Bot } from '@parlour/engine';
import type { Battleship } from '@parlour/engine/battleship';
import { targetSea, untriedSquares } from '@parlour/engine/battleship/internal';
import { addTo, blankGrid } from '../../src/games/battleship/grid.ts';
import { battleshipBots } from '../../src/games/battleship/bots.ts';
import { gatherEvidence, type Lead } from '../../src/games/battleship/evidence.ts';

/** The baseline: it fires where most placements agree with the announcements, and suspects no habit. */
export const plainShooter: Bot<Battleship> = (prompt) => {
  const { view, seed } = prompt;
  if (view.stage === 'placing') return battleshipBots.classic(prompt);
  const support = new Map<Lead, number>();
  for (const leads of gatherEvidence(view.options, targetSea(view)).explanations) {
    const layouts = leads.reduce((product, { berths }) => product * berths.length, 1);
    for (const lead of leads) support.set(lead, (support.get(lead) ?? 0) + layouts / lead.berths.length);
  }
  const counts = blankGrid();
  for (const [{ berths }, layouts] of support) {
    for (const { squares } of berths) addTo(counts, squares, layouts);
  }
  const untried = untriedSquares(view);
  const most = Math.max(...untried.map((square) => counts[square] ?? 0));
  return {
    type: 'fire',
    square: createRandom(seed).pick(untried.filter((square) => counts[square] === most)),
  };
};
