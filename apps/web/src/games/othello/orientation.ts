import { Orientation } from '@parlour/ai/othello/study/internal';
import { shallowRef, watch, type ShallowRef } from 'vue';
import { recall, remember } from '../../services/storage.ts';

/** The way up that the person has chosen for play, review and analysis. It lasts until they change it. */
export const orientation: ShallowRef<Orientation> = shallowRef(
  new Orientation(recall('othello:orientation')),
);
watch(orientation, ({ symmetry }) => remember('othello:orientation', symmetry));
