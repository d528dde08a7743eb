<script setup lang="ts">
import type { ReviewController, ShownLine } from '@parlour/ai/othello/review';
import { isError } from '@parlour/ai/othello/review/internal';
import { canStartWithF5, startedWithF5 } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { isFinished } from '@parlour/engine/othello';
import { describeRecord } from '@parlour/engine/othello/records';
import { computed, nextTick, onScopeDispose, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { announce, clearAnnouncements } from '../../../services/announcer.ts';
import StepControls from '../../../table/StepControls.vue';
import TableLayout from '../../../table/TableLayout.vue';
import { useQuery } from '../../../ui/address.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import { useObserved } from '../../../ui/observed.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { useTitle } from '../../../ui/title.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import { analysisRoute, savedStudyRoute } from '../study/routes.ts';
import { studies } from '../study/storage.ts';
import TurnTool from '../TurnTool.vue';
import AttemptPanel from './AttemptPanel.vue';
import ExportDialog from './ExportDialog.vue';
import MoveVerdict from './MoveVerdict.vue';
import { reviewRoute } from './opened.ts';
import PlayOnDialog from './PlayOnDialog.vue';
import ReviewBoard from './ReviewBoard.vue';
import ReviewMoves from './ReviewMoves.vue';
import ReviewPlayers from './ReviewPlayers.vue';
import ScoreGraph from './ScoreGraph.vue';
import TurningPoints from './TurningPoints.vue';

const { review } = defineProps<{ review: ReviewController }>();
const game = describeRecord(review.record);
const router = useRouter();
review.goTo(Number(useRoute().query.move ?? Infinity));
review.start();
onScopeDispose(() => review.stop());

const state = useObserved(review);
const occasion = computed(() =>
  [state.value.opening, game.occasion, ...game.notes].filter(Boolean).join(' · '),
);
const cursor = computed({ get: () => state.value.cursor, set: (move: number) => review.goTo(move) });
const canPlayOn = computed(() => !isFinished(state.value.board.position));
const hasErrors = computed(() => state.value.rows.some((row) => row.review && isError(row.review)));
const isExporting = ref(false);
const playingOn = shallowRef<ShownLine>();
const stepper = useTemplateRef<{ pause(): void }>('stepper');
const board = useTemplateRef<{ focus(): void }>('board');
const graph = useTemplateRef<{ focus(): void }>('graph');

function retry(): void {
  review.start();
  graph.value?.focus();
}

function playOn(): void {
  stepper.value?.pause();
  playingOn.value = review.shownLine();
}

async function analyse(): Promise<void> {
  const path = review.record.moves.slice(0, cursor.value);
  const study = await studies.get(String(router.currentRoute.value.query.study ?? ''));
  const id = study.ok ? study.value?.id : undefined;
  await router.push(id ? savedStudyRoute(id, path) : analysisRoute({ record: review.record }, path));
}

function startWithF5(): void {
  const turned = startedWithF5(review.record, []);
  if (!turned.ok) return;
  const { path, query } = router.resolve(reviewRoute(turned.value.record));
  void router.push({ path, query: { ...query, move: cursor.value } });
}

useQuery(() => ({ move: cursor.value }));
useTitle(() => `${t('Review')} · ${game.players}`);
useShortcuts({
  a: () => void analyse(),
  t: () => review.tryAgain(),
  n: ({ shiftKey }) => review.jump('error', shiftKey ? -1 : 1),
});

// What was last said may name the answer.
watch(
  () => state.value.attempt?.number,
  (number) => number !== undefined && clearAnnouncements(),
  { flush: 'sync' },
);

// What the person does is announced. A verdict that arrives by itself is not, or they would never stop.
watch([cursor, () => state.value.attempt?.text], () => {
  const { caption, valueText, attempt } = state.value;
  announce(attempt || !valueText ? caption : `${caption} ${valueText}.`);
});
watch(
  () => state.value.status,
  (status) => status === 'done' && announce(`${t('The review is ready.')} ${state.value.statusText}.`),
);

// An attempt takes the keyboard to the board, and gives it back when its own controls are gone.
watch(
  () => state.value.attempt?.number,
  async (number) => {
    await nextTick();
    if (number !== undefined) board.value?.focus();
    else if (!document.activeElement?.closest('.panel')) graph.value?.focus();
  },
);
</script>

<template>
  <TableLayout :title="t('Review')" class="othello-review pinned-board" :data-status="state.status">
    <template #head>
      <p v-if="occasion" class="occasion muted small ellipsis" :title="occasion">{{ occasion }}</p>
      <ReviewPlayers :game="game" :state="state" />
    </template>
    <ReviewBoard ref="board" :state="state" @select="review.play($event)" />
    <template #panel>
      <div v-if="state.status === 'failed'" class="problem failure" role="alert">
        <p>{{ state.statusText }}</p>
        <button type="button" class="button" @click="retry">{{ t('Retry') }}</button>
      </div>
      <ScoreGraph ref="graph" v-model="cursor" :state="state" :class="{ aside: state.attempt }" />
      <AttemptPanel
        v-if="state.attempt"
        :review="review"
        :attempt="state.attempt"
        :has-next="state.nextTry !== undefined"
      />
      <template v-else>
        <div class="controls">
          <StepControls ref="stepper" v-model="cursor" class="stepper" :last="state.rows.length" />
          <button
            type="button"
            class="button primary try"
            aria-keyshortcuts="T"
            :title="t('Try again (T)')"
            :aria-disabled="state.nextTry === undefined"
            @click="review.tryAgain()"
          >
            <AppIcon name="turn" />{{ t('Try again') }}
          </button>
        </div>
        <MoveVerdict :state="state" />
      </template>
      <div class="notes">
        <TurningPoints :state="state" @choose="review.goTo($event)" />
        <ReviewMoves :state="state" @choose="review.goTo($event)" />
      </div>
      <div class="tools" role="group" :aria-label="t('Review tools')">
        <ToolButton
          icon="flag"
          :label="t('Next mistake')"
          shortcut="N"
          :disabled="!hasErrors && !state.attempt"
          @press="review.jump('error')"
        />
        <ToolButton icon="branch" :label="t('Analyse')" shortcut="A" @press="analyse" />
        <ToolButton icon="person" :label="t('Play on')" :disabled="!canPlayOn" @press="playOn" />
        <TurnTool :offers-f5="canStartWithF5(review.record)" @start-with-f5="startWithF5" />
        <ToolButton icon="download" :label="t('Export')" @press="isExporting = true" />
      </div>
      <PlayOnDialog v-if="playingOn" :line="playingOn" @close="playingOn = undefined" />
      <ExportDialog v-if="isExporting" :records="[review.record]" @close="isExporting = false" />
    </template>
  </TableLayout>
</template>

<style src="../pinned-board.css"></style>

<style scoped>
.othello-review :deep(.panel) {
  container-type: inline-size;
}

.failure {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}

.controls {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(max-content, 1fr);
  align-items: center;
  gap: var(--space-1);
}

.stepper :deep(.button.tool) {
  min-width: 1.75rem;
}

/* The graph is this screen's slider. */
.stepper :deep(input) {
  display: none;
}

.try {
  gap: var(--space-1);
  padding-inline: var(--space-2);
}

@container (width < 20rem) {
  .try svg {
    display: none;
  }
}

.notes {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: minmax(0, 1fr);
  grid-template-rows: auto minmax(14rem, 1fr);
  gap: var(--space-3);
}

@media (orientation: landscape) and (height >= 30rem) {
  .notes {
    flex: 1 1 0;
    grid-template-rows: minmax(0, 2fr) minmax(0, 3fr);
    min-height: 13rem;
  }
}

@container (width >= 28rem) {
  .notes {
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(15.5rem, 1fr);
    min-height: 13rem;
  }
}

.tools {
  display: flex;
  border-top: 1px solid var(--line);
}

@media (orientation: portrait) {
  .othello-review.table-layout {
    --room: max(19rem, min(100svh - var(--header) - 15rem, max(22rem, 49svh)));
  }
}

@media (orientation: landscape) and (height >= 30rem) {
  .othello-review.table-layout {
    --panel: 21rem;

    column-gap: var(--space-5);
  }

  .othello-review :deep(.head) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
  }

  .occasion {
    text-align: end;
  }
}

@media (orientation: landscape) and (height >= 30rem) and (width >= 62rem) {
  .othello-review.table-layout {
    --panel: clamp(28.5rem, 39.5vw, 36rem);
  }
}

@media (orientation: landscape) and (height < 30rem) {
  .othello-review.table-layout {
    --panel: minmax(16.5rem, 1fr);
  }
}

/* On a phone, the board and the controls come first. */
@media (height < 44rem) and (orientation: portrait), (height < 30rem) {
  .occasion,
  .aside {
    display: none;
  }
}
</style>
