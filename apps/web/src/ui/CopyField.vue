<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue';
import AppIcon from './AppIcon.vue';

/** Shows a code, or else a link, and copies either. Over plain http there is no clipboard, so it is selected instead. */
defineProps<{ label: string; link: string; code?: string; idle?: string }>();
const field = useTemplateRef<HTMLTextAreaElement>('field');
const byHand = ref<string>();
const outcome = ref('');

async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    outcome.value = `The ${what} is copied.`;
  } catch {
    byHand.value = text;
    outcome.value = `The browser would not copy it. The ${what} is selected, for you to copy.`;
    await nextTick();
    field.value?.select();
  }
}
</script>

<template>
  <textarea
    ref="field"
    class="field code"
    :aria-label="label"
    :rows="code ? 4 : 2"
    readonly
    :value="byHand ?? code ?? link"
  />
  <div class="row">
    <button type="button" class="button primary" autofocus @click="copy('link', link)">
      <AppIcon name="link" />Copy link
    </button>
    <button v-if="code" type="button" class="button" @click="copy('code', code)">
      <AppIcon name="copy" />Copy code
    </button>
  </div>
  <p class="small muted" role="status">{{ outcome || idle }}</p>
</template>
