<script setup lang="ts">
import { parseTopic } from '@parlour/ai/othello/learn/internal';
import { t } from '@parlour/engine';
import { computed } from 'vue';
import EmptyState from '../../../ui/EmptyState.vue';
import PracticeTable from './PracticeTable.vue';

const { topic } = defineProps<{ topic: string }>();
const parsed = computed(() => parseTopic(topic));
</script>

<template>
  <PracticeTable v-if="parsed.ok" :key="parsed.value" :topic="parsed.value" />
  <EmptyState v-else heading="h1" :title="t('This cannot be opened')" :text="parsed.error.message" />
</template>
