<script setup lang="ts">
import { t } from '@parlour/engine';
import { ref, useTemplateRef } from 'vue';
import AppIcon from '../ui/AppIcon.vue';
import { useShortcuts } from '../ui/shortcuts.ts';

/** Takes a typed move. `enter` says whether it was accepted. */
const { enter } = defineProps<{ example: string; enter: (text: string) => boolean }>();
const text = ref('');
const input = useTemplateRef<HTMLInputElement>('input');

function submit(): void {
  if (text.value.trim() === '') return;
  if (enter(text.value)) text.value = '';
  else input.value?.select();
}

// Escape gives the keys back to whatever had them.
let previous: EventTarget | null = null;
function enterField({ relatedTarget }: FocusEvent): void {
  previous = relatedTarget;
}
function leaveField(): void {
  const back = previous instanceof HTMLElement && !previous.matches('input, textarea') ? previous : undefined;
  back?.focus({ preventScroll: true });
  if (input.value?.form?.contains(document.activeElement))
    input.value.closest('main')?.focus({ preventScroll: true });
}

const focus = (): void => input.value?.focus();
useShortcuts({ '/': focus });
defineExpose({ focus });
</script>

<template>
  <form @submit.prevent="submit">
    <input
      ref="input"
      v-model="text"
      class="field"
      :aria-label="t('Type a move')"
      aria-keyshortcuts="/"
      :placeholder="t('Type a move: {example}', { example })"
      maxlength="40"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      @focus="enterField"
      @keydown.esc="leaveField"
    />
    <button :aria-label="t('Play the typed move')"><AppIcon name="enter" /></button>
  </form>
</template>

<style scoped>
form {
  position: relative;
}

.field {
  padding-right: var(--control);
}

button {
  position: absolute;
  inset: 0 0 0 auto;
  display: grid;
  place-items: center;
  width: var(--control);
  border-radius: var(--radius);
  color: var(--muted);
}
</style>
