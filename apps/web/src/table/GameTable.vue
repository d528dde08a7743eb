<script setup lang="ts">
import { t, type Result, type Seat, type Table } from '@parlour/engine';
import { describeOptions, restMsAfter } from '@parlour/engine/internal';
import { computed, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { gameOf } from '../games/installed.ts';
import type { GameScreens, TableControls } from '../games/types.ts';
import { paced } from '../services/preferences.ts';
import { useObserved } from '../ui/observed.ts';
import { fenceInput } from '../ui/repeats.ts';
import { typeset } from '../ui/words.ts';
import { useAids } from './aids.ts';
import { announceRefusal, useCommentary } from './commentary.ts';
import { useTableFocus } from './focus.ts';
import GameTools from './GameTools.vue';
import HandOver from './HandOver.vue';
import MoveField from './MoveField.vue';
import MoveList from './MoveList.vue';
import PlayerPlates from './PlayerPlates.vue';
import ResultDialog from './ResultDialog.vue';
import StatusLine from './StatusLine.vue';
import TableLayout from './TableLayout.vue';

/** Long enough to watch the last move land before the result covers it. */
const RESULT_DELAY_MS = 1200;

/**
 * A game in play, wherever it runs. The slots are for what depends on where: more for the `head`, a button beside the `status`, a `notice` under it, more
 * `tools`, and what to do `after` the game.
 */
const { table, screens, id } = defineProps<{
  table: Table;
  screens: GameScreens;
  id: string;
  warning?: string | undefined;
  undoQuestion?: string | undefined;
  /** The seats of players who are not connected. */
  away?: readonly Seat[];
}>();
const emit = defineEmits<{ rematch: []; keep: [] }>();
const game = gameOf(table.game.id);

const snapshot = useObserved(table);
const phase = computed(() => snapshot.value.phase);
const mover = computed(() => snapshot.value.names[snapshot.value.turn ?? 0] ?? '');
const message = computed(() => {
  const own = phase.value === 'turn' ? screens.instruct?.(snapshot.value.view) : undefined;
  if (own === undefined) return snapshot.value.message;
  return snapshot.value.held.length > 1 ? t('{name}: {request}', { name: mover.value, request: own }) : own;
});
useCommentary(snapshot, message, screens);

watch(snapshot, (now, before) => fenceInput(restMsAfter(game, before, now)), { flush: 'sync' });

const aids = useAids(game, table);
const advice = useObserved(aids);
const refusal = ref('');
watch([snapshot, () => advice.value.hint, () => advice.value.warning], () => (refusal.value = ''));
const note = computed(() => {
  const { hint, isLooking } = advice.value;
  const problem = refusal.value || advice.value.warning?.text;
  if (problem) return { note: problem, tone: 'problem' } as const;
  if (hint) return { note: hint.text, tone: 'advice' } as const;
  if (isLooking) return { note: t('Looking for a hint…') };
  return { note: snapshot.value.news.join(' ') || describeOptions(game, table.options).join(' · ') };
});

function refuse(reason: string): void {
  refusal.value = reason;
  if (reason !== '') announceRefusal(reason);
}

const field = useTemplateRef<{ focus: () => void }>('field');
let typed = false;
let typingTaker: ((text: string) => Result<unknown>) | undefined;
useTableFocus(snapshot, () => (typed ? field.value : undefined));

function attempt(result: Result<unknown>, wasTyped = false): boolean {
  typed = wasTyped;
  if (!result.ok) refuse(result.error.message);
  return result.ok;
}

function enter(text: string): boolean {
  return attempt(typingTaker ? typingTaker(text) : aids.enter(text), true);
}

function takeTyping(handle: (text: string) => Result<unknown>): void {
  typingTaker = handle;
  onScopeDispose(() => typingTaker === handle && (typingTaker = undefined));
}

const controls = computed<TableControls>(() => ({
  id,
  hint: advice.value.hint?.move,
  marked: (advice.value.warning ?? advice.value.hint)?.marked ?? [],
  overlay: advice.value.overlay,
  play: (...moves) => void attempt(aids.play(...moves)),
  withdraw: (move) => void attempt(table.withdraw(move)),
  consult: () => table.consult(),
  takeTyping,
  refuse,
  keep: () => emit('keep'),
  rematch: () => emit('rematch'),
}));

const showsResult = ref(false);
watch(phase, (now, _, onCleanup) => {
  showsResult.value = false;
  // A game for one shows its result on the table, where Enter goes on to the next.
  if (now !== 'over' || game.seats.length === 1) return;
  const { status } = snapshot.value;
  // There is no last move to watch when the players end a game themselves.
  const isAtOnce =
    status.over && (status.resigned !== undefined || status.agreed === true || status.verdicts.length === 0);
  const timer = setTimeout(() => (showsResult.value = true), isAtOnce ? 0 : paced(RESULT_DELAY_MS));
  onCleanup(() => clearTimeout(timer));
});
</script>

<template>
  <TableLayout
    :title="typeset(t(game.title))"
    :aspect="screens.aspect"
    :data-phase="phase"
    :data-ply="snapshot.ply"
  >
    <template #head>
      <PlayerPlates
        :frame="snapshot"
        :roles="game.seats"
        :screens="screens"
        :clock="snapshot.clock"
        :held="snapshot.held"
        :away="away"
      />
      <p v-if="warning" class="advice" role="alert">{{ typeset(warning) }}</p>
      <slot name="head" />
    </template>

    <HandOver v-if="phase === 'hand-over'" :name="mover" @proceed="table.proceed()" />
    <component :is="screens.table" v-else :frame="snapshot" :controls="controls" />

    <template #panel>
      <StatusLine :message="message" v-bind="note">
        <button v-if="phase === 'failed'" type="button" class="button primary" @click="table.resume()">
          {{ t('Try again') }}
        </button>
        <button
          v-if="phase === 'turn-over'"
          type="button"
          class="button primary"
          data-autofocus
          @click="table.proceed()"
        >
          {{ t('End turn') }}
        </button>
        <slot name="status" />
        <template v-if="screens.remark" #remark>
          <component :is="screens.remark" :id="snapshot.allowsAids ? id : undefined" :frame="snapshot" />
        </template>
      </StatusLine>
      <slot name="notice" />
      <slot v-if="phase === 'over'" name="after" />
      <GameTools
        :table="table"
        :snapshot="snapshot"
        :screens="screens"
        :aids="aids"
        :undo-question="undoQuestion"
        ><slot name="tools"
      /></GameTools>
      <component :is="screens.coach" v-if="screens.coach && phase === 'over'" :frame="snapshot" />
      <MoveList :reports="snapshot.log" />
      <MoveField
        v-if="screens.example && snapshot.canResign"
        ref="field"
        :key="snapshot.viewer"
        :example="screens.example(snapshot.view)"
        :enter="enter"
      />
      <ResultDialog
        v-if="showsResult && snapshot.summary"
        :summary="snapshot.summary"
        :art="game.art"
        :frame="snapshot"
        :screens="screens"
        @close="showsResult = false"
      >
        <slot name="after" />
      </ResultDialog>
    </template>
  </TableLayout>
</template>
