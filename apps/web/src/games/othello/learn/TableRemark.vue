<script setup lang="ts">
import { openingOf } from '@parlour/ai/othello/openings';
import { countEmpties, type Othello } from '@parlour/engine/othello';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { recall, remember } from '../../../services/storage.ts';
import type { RemarkProps } from '../../types.ts';
import { typeset } from '../../../ui/words.ts';

/** Names the opening. Before a newcomer's first move, it offers the first lesson instead. */
const { frame, id } = defineProps<RemarkProps<Othello>>();

/** By this many empty squares the opening is long over. */
const MIDGAME_EMPTIES = 36;
const opening = computed(() => {
  const { start, history, position } = frame.view;
  return countEmpties(position) > MIDGAME_EMPTIES ? openingOf(start, history) : undefined;
});

const isAtStart = computed(() => frame.phase === 'turn' && frame.log.length < 2);
const firstLesson = ref<string>();

// Finding out reads every saved game, so a "no" is remembered.
async function offerLesson(): Promise<void> {
  const { FIRST_LESSON, isFirstGame } = await import('./newcomer.ts');
  if (await isFirstGame(id)) firstLesson.value = `/othello/learn/${FIRST_LESSON}`;
  else remember('knows:othello', true);
}
if (frame.log.length < 2 && recall('knows:othello') !== true) offerLesson().catch(() => undefined);
</script>

<template>
  <RouterLink v-if="firstLesson && isAtStart" class="small remark" :to="firstLesson"
    >New? Learn to play</RouterLink
  >
  <span v-else-if="opening" class="tag remark" data-testid="opening">
    <span class="visually-hidden">Opening: </span>{{ typeset(opening) }}
  </span>
</template>

<style scoped>
.remark {
  max-width: 40%;
  white-space: normal;
  text-align: center;
}

a {
  padding: var(--space-2) var(--space-1);
}

@media (orientation: landscape) {
  .remark {
    align-self: start;
    max-width: none;
  }

  a {
    padding-block: 0;
  }
}
</style>
