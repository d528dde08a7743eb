import { previewOf } from '@parlour/client/layout';
import type { Game } from '@parlour/engine';
import { h, type Component } from 'vue';
import GeneralArt from './GeneralArt.vue';

/** A picture for a game that brings none. */
export function artOf(game: Game): Component {
  const preview = previewOf(game);
  return () => h(GeneralArt, { preview });
}
