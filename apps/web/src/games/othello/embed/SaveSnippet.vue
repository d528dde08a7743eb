<script setup lang="ts">
import { recordOfSave } from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import { computed } from 'vue';
import SnippetOffer from './SnippetOffer.vue';

const { save } = defineProps<{ save: Save }>();
const record = computed(() => recordOfSave(save));
</script>

<template>
  <SnippetOffer v-if="record.ok" :record="record.value" :at="record.value.moves.length" />
</template>
