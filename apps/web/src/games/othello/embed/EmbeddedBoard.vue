<script setup lang="ts">
import { Orientation, type RecordViewer } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { countDiscs, flanks, type Square } from '@parlour/engine/othello';
import { describeMark } from '@parlour/engine/othello/study/internal';
import { computed, shallowRef, useTemplateRef } from 'vue';
import AppIcon from '../../../ui/AppIcon.vue';
import type { IconName } from '../../../ui/icons.ts';
import { useObserved } from '../../../ui/observed.ts';
import type { SquareMark } from '../marks.ts';
import OthelloBoard from '../OthelloBoard.vue';
import SeatDisc from '../SeatDisc.vue';
import DrawnMarks from '../study/DrawnMarks.vue';
import TreeList from '../study/TreeList.vue';

/** All that is inside the element. Its keys work only while it has the focus, since the page is somebody else's. */
const { viewer } = defineProps<{ viewer: RecordViewer }>();
const { record, mode } = viewer;
const state = useObserved(viewer);
const orientation = shallowRef(new Orientation());
const frame = useTemplateRef<HTMLElement>('frame');

const heading = [record.title, record.event, record.date].filter(Boolean).join(' · ');
const discs = computed(() => countDiscs(state.value.position));
const legal = computed(() => {
  const { choices, position } = state.value;
  return new Map(choices.map((square) => [square, flanks(position, square).flatMap((flank) => flank.discs)]));
});
const marks = computed(() => {
  const { wrong } = state.value;
  return new Map<Square, SquareMark>(
    wrong === undefined ? [] : [[wrong, { text: '✕', spoken: t('wrong answer'), tone: 'bad' }]],
  );
});

type Tool = readonly [icon: IconName, label: string, isEnabled: boolean, press: () => void];
const tools = computed((): Tool[] => {
  const { canGoBack, canGoOn, tree } = state.value;
  const steps: Tool[] = [
    ['first', t('Start', undefined, 'position in a game'), canGoBack, () => viewer.step(-Infinity)],
    ['back', t('Back'), canGoBack, () => viewer.step(-1)],
    ['forward', t('Next'), canGoOn, () => viewer.step(1)],
    ['last', t('End'), canGoOn, () => viewer.step(Infinity)],
  ];
  const turn = (): void => void (orientation.value = orientation.value.turned());
  return [...(tree ? steps : []), ['turn', t('Turn the board'), true, turn]];
});

const KEYS: Readonly<Partial<Record<string, () => void>>> = {
  ArrowLeft: () => viewer.step(-1),
  ArrowRight: () => viewer.step(1),
  Home: () => viewer.step(-Infinity),
  End: () => viewer.step(Infinity),
  ArrowUp: () => viewer.switchBranch(-1),
  ArrowDown: () => viewer.switchBranch(1),
};

function onKey(event: KeyboardEvent): void {
  const { key, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
  const { tree, hasBranch } = state.value;
  const scrollsPage = (key === 'ArrowUp' || key === 'ArrowDown') && !hasBranch;
  if (!KEYS[key] || !tree || scrollsPage || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey)
    return;
  event.preventDefault();
  KEYS[key]();
}

/** After a click on a replay's board, the arrows should step through the game and not among the squares. */
function onBoardClick({ detail }: MouseEvent): void {
  if (mode === 'replay' && detail > 0) frame.value?.focus({ preventScroll: true });
}
</script>

<template>
  <div
    ref="frame"
    class="embed"
    role="group"
    tabindex="0"
    :aria-label="heading || t('Othello')"
    @keydown="onKey"
  >
    <p v-if="heading" class="heading">
      <bdi>{{ heading }}</bdi>
    </p>
    <div class="table">
      <p class="players">
        <span v-for="(side, seat) in ['black', 'white'] as const" :key="side">
          <SeatDisc :seat="seat" />
          <b>{{ discs[side] }}</b>
          <bdi>{{ record[side] }}</bdi>
        </span>
      </p>
      <OthelloBoard
        :position="state.position"
        :last="state.path.at(-1)"
        :legal="legal"
        :marks="marks"
        :orientation="orientation"
        is-free
        @select="viewer.choose($event)"
        @click="onBoardClick"
      >
        <template #over><DrawnMarks :marks="orientation.placeMarks(state.marks)" /></template>
      </OthelloBoard>
    </div>
    <div class="panel">
      <div class="tools">
        <button
          v-for="[icon, label, isEnabled, press] in tools"
          :key="icon"
          type="button"
          :aria-label="label"
          :title="label"
          :aria-disabled="!isEnabled"
          @click="isEnabled && press()"
        >
          <AppIcon :name="icon" />
        </button>
        <button
          v-if="state.puzzle"
          type="button"
          class="worded"
          :aria-disabled="state.puzzle === 'waiting'"
          @click="$event.detail > 1 || (state.puzzle === 'done' ? viewer.restart() : viewer.reveal())"
        >
          {{ state.puzzle === 'done' ? t('Try again') : t('Show the solution') }}
        </button>
      </div>
      <p class="status" role="status">
        {{ state.caption }} <b>{{ state.notice }}</b>
        <bdi :class="state.tree ? 'visually-hidden' : 'remark'">{{ state.comment }}</bdi>
        <span class="visually-hidden">{{ commaList(state.marks.map(describeMark)) }}</span>
      </p>
      <TreeList
        v-if="state.tree && (mode === 'play' || state.rows.length > 0 || state.tree.comment)"
        role="group"
        :tree="state.tree"
        :rows="state.rows"
        :path="state.path"
        @go="viewer.goTo($event)"
      />
    </div>
  </div>
</template>
