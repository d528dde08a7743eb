<script setup lang="ts">
import { t } from '@parlour/engine';
import { nextTick, ref, useTemplateRef } from 'vue';
import AppIcon from './AppIcon.vue';

/** Shows a code, or else a link, and copies either. Over plain http there is no clipboard, so it is selected instead. */
defineProps<{ label: string; link: string; code?: string; idle?: string }>();
const field = useTemplateRef<HTMLTextAreaElement>('field');
const byHand = ref<string>();
const outcome = ref('');

async function copy(what: 'link' | 'code', text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    outcome.value = what === 'link' ? t('The link is copied.') : t('The code is copied.');
  } catch {
    byHand.value = text;
    outcome.value =
      what === 'link'
        ? t('The browser would not copy it. The link is selected, for you to copy.')
        : t('The browser would not copy it. The code is selected, for you to copy.');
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
      <AppIcon name="link" />{{ t('Copy link') }}
    </button>
    <button v-if="code" type="button" class="button" @click="copy('code', code)">
      <AppIcon name="copy" />{{ t('Copy code') }}
    </button>
  </div>
  <p class="small muted" role="status">{{ outcome || idle }}</p>
</template>
