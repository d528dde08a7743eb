<script setup lang="ts">
import type { ShownLine } from '@parlour/ai/othello/review';
import { LiveEngine, type AnalysisController } from '@parlour/ai/othello/study';
import { canStartWithF5, startedWithF5 } from '@parlour/ai/othello/study/internal';
import { msg, t, type Result } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { countDiscs, type Square } from '@parlour/engine/othello';
import type { Mark } from '@parlour/engine/othello/study';
import { describeMark } from '@parlour/engine/othello/study/internal';
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { announce } from '../../../services/announcer.ts';
import { onChangeElsewhere } from '../../../services/browser-store.ts';
import { computer } from '../../../services/computer.ts';
import { recall, remember } from '../../../services/storage.ts';
import MoveField from '../../../table/MoveField.vue';
import TableLayout from '../../../table/TableLayout.vue';
import { useQuery } from '../../../ui/address.ts';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import { useObserved } from '../../../ui/observed.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { useTitle } from '../../../ui/title.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import { typeset } from '../../../ui/words.ts';
import { reviewRoute } from '../review/opened.ts';
import PlayOnDialog from '../review/PlayOnDialog.vue';
import TurnTool from '../TurnTool.vue';
import AnalysisBoard from './AnalysisBoard.vue';
import EnginePanel from './EnginePanel.vue';
import ExplorerPanel from './ExplorerPanel.vue';
import MarkTools from './MarkTools.vue';
import MovesPanel from './MovesPanel.vue';
import { analysisRoute, atQuery, editorRoute, SOURCE_KEYS, sourceQuery, type SourceQuery } from './routes.ts';
import SaveDialog from './SaveDialog.vue';
import ShareStudyDialog from './ShareStudyDialog.vue';

const { board } = defineProps<{ board: AnalysisController }>();
const emit = defineEmits<{ source: [source: SourceQuery] }>();
const router = useRouter();
const { query } = useRoute();

const state = useObserved(board);
onChangeElsewhere(() => board.sync());
const tab = ref<'moves' | 'explorer'>(query.tab === 'explorer' ? 'explorer' : 'moves');
const dialog = ref<'save' | 'share'>();
const playingOn = shallowRef<ShownLine>();
const refused = ref('');
const isMarking = ref(false);
const pen = ref<Mark['kind']>('circle');
const discs = computed(() => countDiscs(state.value.position));

const engine = new LiveEngine(computer);
const scores = useObserved(engine);
const isOn = ref(query.solve !== undefined || recall('analysis:engine') !== false);
watch([() => state.value.position, isOn], ([position, on]) => engine.follow(on ? position : undefined), {
  immediate: true,
  flush: 'sync',
});
watch(isOn, (on) => remember('analysis:engine', on));
if (query.solve !== undefined) engine.solve();
onScopeDispose(() => engine.follow(undefined));

function report(result: Result<unknown>): boolean {
  refused.value = result.ok ? '' : result.error.message;
  if (!result.ok) announce(refused.value);
  return result.ok;
}
const play = (...moves: readonly Square[]): boolean => report(board.play(...moves));

function mark(kind: Mark['kind'], square: Square, to?: Square): void {
  board.mark(kind, square, to);
  announce(marksText.value || t('No marks.'));
}
const marksText = computed(() => commaList(state.value.marks.map(describeMark)));

function startWithF5(): void {
  const turned = startedWithF5(board.record(), state.value.path);
  // The copy is opened through its address, which must be able to hold it all.
  if (report(turned) && report(board.code()) && turned.ok)
    void router.push(analysisRoute(turned.value, turned.value.path));
}

/** A key goes through its signs in turn, and then takes the last one off. */
function nextSign(...signs: readonly string[]): void {
  const { sign = '' } = state.value;
  board.sign(signs[signs.indexOf(sign) + 1] ?? sign);
  announce(state.value.sign ?? t('No sign.'));
}

// The address that was given stays until the tree changes. From then on it follows the tree.
const tree = computed(() => state.value.tree);
const offersF5 = computed(() => canStartWithF5({ ...board.record(), tree: tree.value }));
const storedAs = computed(() => (state.value.problem === undefined ? state.value.savedAs : undefined));
const changes = ref(0);
watch(tree, () => changes.value++, { flush: 'sync' });
const source = computed((): SourceQuery | undefined => {
  if (storedAs.value !== undefined) return { saved: storedAs.value };
  return changes.value > 0 ? sourceQuery({ record: board.record() }) : undefined;
});
const TOO_LARGE = msg(
  'This is too large for the address, so a reload would keep only its main line. Export it from Share.',
);
const problem = computed(() => {
  const isCut = source.value && 'moves' in source.value && !board.code().ok;
  return state.value.problem ?? (isCut ? t(TOO_LARGE) : undefined);
});
watch(source, (now) => now && emit('source', now), { flush: 'sync' });
useQuery(() => ({
  ...(source.value && Object.fromEntries(SOURCE_KEYS.map((name) => [name, source.value?.[name]]))),
  at: atQuery(state.value.path),
  tab: tab.value === 'moves' ? undefined : tab.value,
  solve: undefined,
}));
useTitle(() => state.value.title);

watch(
  () => state.value.position,
  () => {
    refused.value = '';
    announce([state.value.caption, state.value.comment, marksText.value].join(' ').trim());
  },
);

// A square, radio button or switch that kept the focus after a click would take the arrows, which here step.
function keepKeys(): void {
  setTimeout(() => {
    if (
      document.activeElement?.matches(
        '.othello-analysis :is([role=gridcell], [type=radio], [role=switch]):not(dialog *)',
      )
    )
      document.querySelector('main')?.focus({ preventScroll: true });
  });
}
useShortcuts({
  ArrowLeft: () => board.step(-1),
  ArrowRight: () => board.step(1),
  ArrowUp: () => board.switchBranch(-1),
  ArrowDown: () => board.switchBranch(1),
  Home: () => board.step(-Infinity),
  End: () => board.step(Infinity),
  Delete: () => board.remove(),
  m: () => board.backToGame(),
  p: () => board.promote(),
  u: () => board.undo(),
  r: () => board.redo(),
  d: () => (isMarking.value = !isMarking.value),
  '!': () => nextSign('!', '!!', '!?'),
  '?': () => nextSign('?', '??', '?!'),
  b: () => play(...scores.value.lines.slice(0, 1).map(({ move }) => move)),
  o: () => (isOn.value = !isOn.value),
  k: () => (tab.value = tab.value === 'moves' ? 'explorer' : 'moves'),
});
</script>

<template>
  <TableLayout
    :title="t('Analysis')"
    class="othello-analysis pinned-board"
    :data-engine="scores.status"
    @pointerup="keepKeys"
  >
    <template #head>
      <p class="about muted small">
        <bdi v-if="state.heading && state.heading !== state.opening">{{ state.heading }}</bdi>
        <b v-if="state.opening" data-testid="opening">{{ typeset(state.opening) }}</b>
        <span class="discs">{{
          t('Black {black}, White {white}', { black: discs.black, white: discs.white })
        }}</span>
      </p>
    </template>
    <AnalysisBoard
      :state="state"
      :lines="scores.lines"
      :pen="isMarking ? pen : undefined"
      @play="play"
      @mark="mark"
    />
    <template #panel>
      <MarkTools
        v-if="isMarking"
        v-model="pen"
        :sign="state.sign"
        :has-move="state.path.length > 0"
        @sign="board.sign($event)"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div v-if="state.conflict" class="conflict small" role="status">
        <p>{{ state.conflict.text }}</p>
        <button
          type="button"
          class="button small"
          @click="state.conflict.isOnShow ? board.settle() : board.goTo(state.conflict.path)"
        >
          {{ state.conflict.isOnShow ? t('Keep as shown') : t('Show') }}
        </button>
      </div>
      <div class="steps" role="group" :aria-label="t('Step through the moves')">
        <ToolButton
          icon="first"
          :label="t('Start', undefined, 'position in a game')"
          shortcut="Home"
          :disabled="state.path.length === 0"
          @press="board.step(-Infinity)"
        />
        <ToolButton
          icon="back"
          :label="t('Back')"
          shortcut="ArrowLeft"
          :disabled="state.path.length === 0"
          @press="board.step(-1)"
        />
        <ToolButton
          icon="forward"
          :label="t('Next')"
          shortcut="ArrowRight"
          :disabled="state.next.length === 0"
          @press="board.step(1)"
        />
        <ToolButton
          icon="last"
          :label="t('End')"
          shortcut="End"
          :disabled="state.next.length === 0"
          @press="board.step(Infinity)"
        />
        <ToolButton
          icon="flag"
          :label="t('To game')"
          shortcut="M"
          :disabled="state.isOnMainLine"
          @press="board.backToGame()"
        />
        <TurnTool :offers-f5="offersF5" @start-with-f5="startWithF5" />
      </div>
      <p class="caption small" :class="{ refused }" data-testid="caption">
        {{ refused || typeset(state.caption) }}
      </p>
      <p v-if="state.notice" class="caption small muted" role="status">{{ state.notice }}</p>
      <EnginePanel
        v-model="isOn"
        :scores="scores"
        :shows-lines="tab === 'moves'"
        @play="play"
        @solve="engine.solve()"
        @retry="engine.follow(state.position)"
      />
      <div class="switcher">
        <ChoiceGroup v-model="tab" :label="t('Show')" hide-label :choices="[msg('moves'), msg('explorer')]" />
        <MoveField example="f5" :enter="(text) => report(board.enter(text))" />
      </div>
      <MovesPanel
        v-if="tab === 'moves'"
        :board="board"
        :state="state"
        :is-marking="isMarking"
        @mark="isMarking = !isMarking"
      />
      <ExplorerPanel v-else :position="state.position" :lines="scores.lines" @play="play" />
      <div class="tools" role="group" :aria-label="t('Analysis tools')">
        <ToolButton
          :icon="state.savedAs ? 'check' : 'keep'"
          :label="state.savedAs ? t('Saved') : t('Save')"
          @press="dialog = 'save'"
        />
        <ToolButton icon="share" :label="t('Share')" @press="dialog = 'share'" />
        <ToolButton icon="sliders" :label="t('Set up')" @press="router.push(editorRoute(state.position))" />
        <ToolButton
          icon="person"
          :label="t('Play on')"
          :disabled="state.legal.length === 0"
          @press="playingOn = board.shownLine()"
        />
        <ToolButton
          icon="graph"
          :label="t('Review')"
          :disabled="state.rows.length === 0"
          @press="router.push(reviewRoute(board.record(), storedAs))"
        />
      </div>
      <SaveDialog v-if="dialog === 'save'" :board="board" @close="dialog = undefined" />
      <ShareStudyDialog v-if="dialog === 'share'" :board="board" @close="dialog = undefined" />
      <PlayOnDialog v-if="playingOn" :line="playingOn" @close="playingOn = undefined" />
    </template>
  </TableLayout>
</template>

<style src="../pinned-board.css"></style>

<style scoped>
.about {
  min-height: 1.5em;
  overflow-wrap: anywhere;
}

.discs {
  display: inline-block;
  white-space: pre;
}

.about b {
  color: var(--ink);
}

.about > * + ::before {
  content: ' · ';
}

.steps,
.tools {
  display: flex;
}

.tools {
  border-top: 1px solid var(--line);
}

.caption {
  flex: none;
  padding-inline: var(--space-1);
}

.conflict {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--accent-wash);
  overflow-wrap: anywhere;
}

.conflict .button {
  flex: none;
}

.refused {
  color: var(--danger);
}

.switcher {
  display: grid;
  grid-template-columns: minmax(8.5rem, 4fr) minmax(0, 5fr);
  gap: var(--space-2);
}

@media (orientation: portrait) {
  .othello-analysis.table-layout {
    --room: max(17rem, 49svh);
  }

  /* The board has the scores already, so the moves and the figures come first. */
  .engine,
  .tools {
    order: 1;
  }
}

@media (orientation: landscape) and (height >= 30rem) {
  .othello-analysis.table-layout {
    --panel: clamp(21rem, 36vw, 32rem);

    gap: var(--space-1) var(--space-5);
  }

  .othello-analysis :deep(.head) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
  }

  .about {
    text-align: end;
  }
}

@media (orientation: landscape) and (height < 30rem) {
  .othello-analysis.table-layout {
    --panel: minmax(16.5rem, 1fr);
  }
}
</style>
