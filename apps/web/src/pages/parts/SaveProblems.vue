<script setup lang="ts">
import { t, type Problem } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { describeAbsent } from '@parlour/engine/saves/internal';
import { typeset } from '../../ui/words.ts';

defineProps<{ problems: readonly Problem[]; absent?: readonly Save[] | undefined }>();
const SHOWN = 10;
</script>

<template>
  <div v-if="problems.length > 0" class="problem" role="alert">
    <p v-for="({ message }, index) in problems.slice(0, SHOWN)" :key="index">{{ typeset(message) }}</p>
    <p v-if="problems.length > SHOWN">
      {{ t('There are {count} more like these.', { count: problems.length - SHOWN }) }}
    </p>
  </div>
  <p v-for="note in describeAbsent(absent)" :key="note" class="advice small">{{ note }}</p>
</template>
