import { colourOfSeat, previewOf } from '@parlour/client/layout';
import type { Game, Seat } from '@parlour/engine';
import { h } from 'vue';
import type { GameScreens, TableProps } from '../../games/types.ts';
import type { Note } from '../../services/sound.ts';
import ColouredDisc from './ColouredDisc.vue';
import GeneralArt from './GeneralArt.vue';
import GeneralTable from './GeneralTable.vue';

const TAP: readonly Note[] = [
  { wave: 'noise', pitch: 1700, length: 0.05 },
  { wave: 'sine', pitch: 240, to: 150, length: 0.09 },
];

/** The screens of a game that brings none. */
export function screensOf(game: Game): GameScreens {
  const preview = previewOf(game);
  return {
    table: ({ frame, controls }: TableProps) => h(GeneralTable, { game, frame, controls }),
    aspect: 1.15,
    rulesPicture: () => h(GeneralArt, { preview, isWide: true }),
    seatMark: ({ seat }: { seat: Seat }) => h(ColouredDisc, { colour: colourOfSeat(game, seat) }),
    example: () => preview.example,
    pace: () => 800,
    sound: () => TAP,
  };
}
