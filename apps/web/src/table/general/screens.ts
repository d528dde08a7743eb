import { colourOfSeat, previewOf } from '@parlour/client/layout';
import type { Game, Seat } from '@parlour/engine';
import { defineComponent, h } from 'vue';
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
    table: defineComponent((props: TableProps) => () => h(GeneralTable, { ...props, game }), {
      props: ['frame', 'controls'],
    }),
    aspect: 1.15,
    rulesPicture: defineComponent(() => () => h(GeneralArt, { preview, isWide: true }), {
      inheritAttrs: false,
    }),
    seatMark: defineComponent(
      (props: { seat: Seat }) => () => h(ColouredDisc, { colour: colourOfSeat(game, props.seat) }),
      { props: ['seat'] },
    ),
    example: () => preview.example,
    pace: () => 800,
    sound: () => TAP,
  };
}
