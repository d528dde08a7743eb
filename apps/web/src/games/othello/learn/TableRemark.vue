<script setup lang="ts">
import { currentOpening } from '@parlour/ai/othello/openings/internal';
import { t } from '@parlour/engine';
import type { Othello } from '@parlour/engine/othello';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { recall, remember } from '../../../services/storage.ts';
import type { RemarkProps } from '../../types.ts';
import { typeset } from '../../../ui/words.ts';

/** Names the opening. Before a newcomer's first move, it offers the first lesson instead. */
const { frame, id } = defineProps<RemarkProps<Othello>>();

const opening = computed(() => currentOpening(frame.view));
const isAtStart = computed(() => frame.phase === 'turn' && frame.log.length < 2);
const firstLesson = ref<string>();

// Finding out reads every saved game, so a "no" is remembered.
async function offerLesson(game: string): Promise<void> {
  const { FIRST_LESSON, isFirstGame } = await import('./newcomer.ts');
  if (await isFirstGame(game)) firstLesson.value = `/othello/learn/${FIRST_LESSON}`;
  else remember('knows:othello', true);
}
if (id !== undefined && frame.log.length < 2 && recall('knows:othello') !== true)
  offerLesson(id).catch(() => undefined);
</script>

<template>
  <RouterLink v-if="firstLesson && isAtStart" class="small" :to="firstLesson">{{
    t('New? Learn to play')
  }}</RouterLink>
  <span v-else-if="opening" class="tag remark ellipsis" data-testid="opening">
    <span class="visually-hidden">{{ t('Opening:') }} </span>{{ typeset(opening) }}
  </span>
</template>

<style scoped>
.remark {
  flex: 0 1000 auto;
  min-width: 3rem;
}

a {
  flex: none;
  padding: var(--space-1);
}
</style>
