import { msg } from '@parlour/engine';
import { othello, tournamentScore, type Othello } from '@parlour/engine/othello';
import type { GamePlugin } from '../../core/plugin.ts';
import type { Analysis } from './analyse.ts';
import { othelloLevels, othelloSteps } from './levels.ts';

/** Othello, with its ladder, its move scores, its blunder warning and its balanced openings. */
export const othelloPlugin: GamePlugin<Othello, Analysis> = {
  ...othello,
  levels: othelloLevels,
  steps: othelloSteps,
  aids: {
    overlay: {
      label: msg('Scores'),
      compute: ({ position }, computer, controls) => computer.run('othello', 'analyse', position, controls),
    },
    loadGuard: async (computer) => new (await import('./learn/guard.ts')).BlunderGuard(computer),
  },
  balancedOpening: async (seed) => (await import('./openings/balanced.ts')).balancedOpening(seed),
  brightwell: {
    total: 64,
    coefficient: 6,
    scores({ position }) {
      const { black, white } = tournamentScore(position);
      return [black, white];
    },
  },
  eventFormat: { extension: 'pgn', write: async (games) => (await import('./event-pgn.ts')).eventPgn(games) },
  readPosition: async (text) => (await import('@parlour/engine/othello/records')).readSetUp(text),
};
