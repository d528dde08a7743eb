<script setup lang="ts">
import type { Aids } from '@parlour/client';
import { t, type Table, type TableSnapshot } from '@parlour/engine';
import { computed, ref, watch } from 'vue';
import { gameOf } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { useObserved } from '../ui/observed.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import ToolButton from '../ui/ToolButton.vue';
import { typeset } from '../ui/words.ts';
import ResignDialog from './ResignDialog.vue';
import RulesText from './RulesText.vue';

/** The buttons that every game has. The slot is for more. */
const props = defineProps<{
  table: Table;
  snapshot: TableSnapshot;
  screens: GameScreens;
  aids: Aids;
  /** What to ask before an undo, if anything. */
  undoQuestion?: string | undefined;
}>();
const { game, options } = props.table;
const overlay = gameOf(game.id).aids?.overlay;
const advice = useObserved(props.aids);
const canHint = computed(() => advice.value.isOffered && props.snapshot.phase === 'turn');
const isWatched = props.snapshot.players.every(({ kind }) => kind === 'computer');
const isPaused = computed(() => props.snapshot.phase === 'paused');
const dialog = ref<'rules' | 'resign' | 'undo'>();
const close = (): void => (dialog.value = undefined);

// The computer's reply can end the game while the question is still open.
watch(
  () => props.snapshot.canResign,
  (canResign) => !canResign && dialog.value === 'resign' && close(),
);

function askForHint(): void {
  if (canHint.value) void props.aids.askForHint();
}

function undo(): void {
  if (props.undoQuestion && props.snapshot.canUndo) dialog.value = 'undo';
  else props.table.undo();
}

function togglePause(): void {
  if (isPaused.value) props.table.resume();
  else if (isWatched) props.table.pause();
}

useShortcuts({
  h: askForHint,
  o: () => props.aids.toggleOverlay(),
  p: togglePause,
  u: undo,
  y: () => props.table.redo(),
  '?': () => (dialog.value = 'rules'),
});
</script>

<template>
  <div class="tools" role="group" :aria-label="t('Game tools')">
    <ToolButton
      v-if="isWatched"
      :icon="isPaused ? 'play' : 'pause'"
      :label="isPaused ? t('Go on') : t('Pause')"
      shortcut="P"
      :disabled="snapshot.phase === 'over'"
      @press="togglePause"
    />
    <template v-else-if="snapshot.held.length > 0">
      <template v-if="game.undoable && !snapshot.forbidsUndo">
        <ToolButton icon="undo" :label="t('Undo')" shortcut="U" :disabled="!snapshot.canUndo" @press="undo" />
        <ToolButton
          v-if="snapshot.allowsAids"
          icon="redo"
          :label="t('Redo')"
          shortcut="Y"
          :disabled="!snapshot.canRedo"
          @press="table.redo()"
        />
      </template>
      <ToolButton
        v-if="advice.isOffered"
        icon="hint"
        :label="t('Hint')"
        shortcut="H"
        :disabled="!canHint"
        @press="askForHint"
      />
      <ToolButton
        v-if="advice.isOffered && overlay"
        icon="eye"
        :label="t(overlay.label)"
        shortcut="O"
        :aria-pressed="advice.showsOverlay"
        @press="aids.toggleOverlay()"
      />
      <ToolButton
        icon="flag"
        :label="t('Resign')"
        :disabled="!snapshot.canResign"
        @press="dialog = 'resign'"
      />
    </template>
    <slot />
    <component :is="screens.tool" v-if="screens.tool" />
    <ToolButton icon="book" :label="t('Rules')" shortcut="?" @press="dialog = 'rules'" />

    <ModalDialog v-if="dialog === 'rules'" :title="typeset(t(game.title))" @close="close">
      <RulesText :game="game" :options="options" :picture="screens.rulesPicture" />
    </ModalDialog>
    <ConfirmDialog
      v-if="dialog === 'undo' && undoQuestion"
      :title="t('Undo this move?')"
      :text="undoQuestion"
      :actions="[t('Undo')]"
      @confirm="table.undo()"
      @close="close"
    />
    <ResignDialog
      v-if="dialog === 'resign'"
      :snapshot="snapshot"
      @resign="table.resign($event)"
      @close="close"
    />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}

/* Where they need two rows, the rows are even. French always does. */
.tools:lang(fr):has(> button:nth-of-type(7)) > button {
  flex: 0 0 25%;
}

@media (orientation: landscape) and (width < 75rem) {
  .tools:has(> button:nth-of-type(7)) > button {
    flex: 0 0 25%;
  }
}

@media (orientation: landscape) and (height < 30rem) {
  .tools:has(> button:nth-of-type(6):last-of-type) > button {
    flex: 0 0 33.3%;
  }
}
</style>
