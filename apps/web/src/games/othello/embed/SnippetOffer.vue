<script setup lang="ts">
import { t } from '@parlour/engine';
import type { GameRecord } from '@parlour/engine/othello/records';
import { computed, ref, useTemplateRef } from 'vue';
import AppIcon from '../../../ui/AppIcon.vue';
import { snippetOf } from './snippet.ts';

/** The part of a Share dialog that gives the HTML for somebody's own page. */
const { record, at, mode } = defineProps<{ record: GameRecord; at?: number; mode?: 'puzzle' }>();
const snippet = computed(() => snippetOf(new URL('embed.js', location.href).href, record, { at, mode }));
const field = useTemplateRef<HTMLTextAreaElement>('field');
const isOpen = ref(false);
const outcome = ref('');

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.value);
    outcome.value = t('Copied.');
  } catch {
    field.value?.select();
    outcome.value = t('The browser would not copy it. The text is selected, for you to copy.');
  }
}
</script>

<template>
  <button type="button" class="button quiet small" :aria-expanded="isOpen" @click="isOpen = !isOpen">
    {{ t('Embed in a web page') }}
  </button>
  <template v-if="isOpen">
    <textarea
      ref="field"
      class="field code"
      :aria-label="t('HTML snippet')"
      rows="4"
      readonly
      :value="snippet"
    />
    <button type="button" class="button" @click="copy">
      <AppIcon name="copy" />{{ t('Copy the snippet') }}
    </button>
    <p class="small muted" role="status">
      {{
        outcome ||
        t(
          'If your page cannot load from this address, copy embed.js and the folder “embed” to your own site.',
        )
      }}
    </p>
  </template>
</template>
