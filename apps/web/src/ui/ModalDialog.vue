<script setup lang="ts">
import { t } from '@parlour/engine';
import { inject, onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import AppIcon from './AppIcon.vue';
import { DIALOG_BANNER } from './dialog-banner.ts';

/** Open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. */
defineProps<{
  title: string;
  /** Gives the title the focus, so that a key that is still being pressed sets nothing off. */
  isReadFirst?: boolean;
}>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const titleId = useId();
const banner = inject(DIALOG_BANNER, undefined);

onMounted(() => dialog.value?.showModal());
onBeforeUnmount(() => dialog.value?.close());

// Closing at the press would let a finger's click through to the board. A drag that ends outside is no dismissal.
let pressed: EventTarget | null = null;
function onPress({ target }: PointerEvent): void {
  pressed = target;
}
function onBackdropClick(): void {
  if (pressed === dialog.value) emit('close');
}
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    :aria-labelledby="titleId"
    @close="emit('close')"
    @pointerdown="onPress"
    @click.self="onBackdropClick"
  >
    <div class="stack body">
      <button
        type="button"
        class="button quiet icon-only close"
        :aria-label="t('Close')"
        @click="emit('close')"
      >
        <AppIcon name="close" />
      </button>
      <slot name="above" />
      <h2 :id="titleId" tabindex="-1" :autofocus="isReadFirst">{{ title }}</h2>
      <slot />
      <component :is="banner" v-if="banner" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(27rem, 100vw - 1.5rem);
  max-width: none;
  max-height: calc(100dvh - 1rem);
  margin: auto;
  padding: 0;
  box-shadow: var(--shadow-high);
  color: inherit;
  animation: rise var(--steady) var(--ease);
}

dialog::backdrop {
  background: rgb(8 20 22 / 50%);
}

.body {
  position: relative;
  gap: var(--space-4);
  padding: var(--space-5);
}

h2 {
  padding-right: var(--space-6);
  font-size: 1.5rem;
}

.close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}

@keyframes rise {
  from {
    translate: 0 1rem;
  }
}

h2:focus-visible {
  outline: none;
}
</style>
