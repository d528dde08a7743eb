<script setup lang="ts">
import { Orientation } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import { ref } from 'vue';
import { announce } from '../../services/announcer.ts';
import ModalDialog from '../../ui/ModalDialog.vue';
import { useShortcuts } from '../../ui/shortcuts.ts';
import ToolButton from '../../ui/ToolButton.vue';
import { orientation } from './orientation.ts';

/** Turns or mirrors the board. With `offersF5`, it also offers to rewrite the game itself. */
defineProps<{ offersF5?: boolean }>();
const emit = defineEmits<{ startWithF5: [] }>();
const isOpen = ref(false);

function show(next: Orientation): void {
  orientation.value = next;
  isOpen.value = false;
  const [left, right] = [squareName(next.squareAt(0)), squareName(next.squareAt(7))];
  announce(t('The top row runs from {left} to {right}.', { left, right }));
}
const turn = (): void => show(orientation.value.turned());
const mirror = (): void => show(orientation.value.mirrored());
useShortcuts({ z: turn, '|': mirror });

function startWithF5(): void {
  show(new Orientation());
  emit('startWithF5');
}
</script>

<template>
  <ToolButton icon="turn" :label="t('Turn')" aria-haspopup="dialog" @press="isOpen = true" />
  <ModalDialog v-if="isOpen" :title="t('Turn the board')" @close="isOpen = false">
    <p class="muted small">{{ t('The coordinates turn with it, so every square keeps its name.') }}</p>
    <div class="ways">
      <button type="button" class="button" aria-keyshortcuts="Z" autofocus @click="turn">
        {{ t('Quarter turn') }}
      </button>
      <button type="button" class="button" @click="show(orientation.turned().turned())">
        {{ t('Half turn') }}
      </button>
      <button type="button" class="button" aria-keyshortcuts="|" @click="mirror">{{ t('Mirror') }}</button>
      <button type="button" class="button" @click="show(new Orientation())">{{ t('Usual way up') }}</button>
    </div>
    <button v-if="offersF5" type="button" class="button" @click="startWithF5">
      {{ t('Open a copy that starts with f5') }}
    </button>
  </ModalDialog>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
</style>
