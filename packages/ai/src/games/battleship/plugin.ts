import { msg } from '@parlour/engine';
import { battleship, type Battleship } from '@parlour/engine/battleship';
import type { GamePlugin } from '../../core/plugin.ts';
import type { HeatMap } from './heat-map.ts';
import { battleshipLevels } from './levels.ts';

/** Battleship, with its levels and its heat map. */
export const battleshipPlugin: GamePlugin<Battleship, HeatMap> = {
  ...battleship,
  levels: battleshipLevels,
  aids: {
    applies: ({ stage }) => stage === 'firing',
    overlay: {
      label: msg('Heat map'),
      compute: (view, computer, { signal }) =>
        computer.run('battleship', 'heatMap', { view, seat: view.turn }, { signal }),
    },
  },
};
