<script setup lang="ts">
import { recordOfSave } from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import { computed } from 'vue';
import SnippetOffer from './SnippetOffer.vue';

const { save } = defineProps<{ save: Save }>();

const record = computed(() => {
  const read = recordOfSave(save);
  if (!read.ok) return undefined;
  // A person with no name is called "You", which a page's readers are not.
  const [black, white] = [read.value.black, read.value.white].map((name, seat) => {
    const player = save.seats[seat];
    return player?.kind === 'person' && player.name === '' ? undefined : name;
  });
  return { ...read.value, black, white };
});
</script>

<template>
  <SnippetOffer v-if="record" :record="record" :at="record.moves.length" />
</template>
