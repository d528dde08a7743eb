<script setup lang="ts">
import type { Grade } from '@parlour/ai/othello/review';
import { gradeName } from '@parlour/ai/othello/review/internal';
import { capitalised } from '../../../ui/words.ts';

defineProps<{ grade: Grade }>();
</script>

<template>
  <span class="tag" :class="grade">{{ capitalised(gradeName(grade)) }}</span>
</template>

<style scoped>
.best,
.good,
.forced {
  background: none;
  font-weight: 500;
}

.best {
  color: var(--accent);
}

.inaccuracy {
  background: var(--advice-wash);
  color: var(--advice);
}

.mistake {
  background: var(--danger-wash);
  color: var(--danger);
}

.blunder {
  background: var(--danger);
  color: var(--page);
}
</style>
