<script setup lang="ts">
import { defaultLevel, levelsOf } from '@parlour/ai';
import type { ReviewController } from '@parlour/ai/othello/review';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { lastChoices, tableFor } from '../../../services/new-game.ts';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Starts a new game from the board on show. */
const { review } = defineProps<{ review: ReviewController }>();
const router = useRouter();
const levels = levelsOf('othello');
const lastOpponent = lastChoices('othello').seats.find(({ player }) => player !== 'human');
const opponent = ref<'computer' | 'friend'>('computer');
const level = ref(lastOpponent?.player ?? defaultLevel('othello')?.id ?? '');
const save = computed(() => review.playOn(opponent.value === 'computer' ? level.value : undefined));
const sides = computed(() =>
  opponent.value === 'friend'
    ? 'You take turns at this screen.'
    : `You play ${save.value.seats[0]?.kind === 'person' ? 'Black' : 'White'}.`,
);
</script>

<template>
  <ModalDialog title="Play on from here">
    <ChoiceGroup v-model="opponent" label="Against" :choices="['computer', 'friend']" />
    <ChoiceGroup
      v-if="opponent === 'computer'"
      v-model="level"
      label="Level"
      :choices="levels.map(({ id }) => id)"
    />
    <p class="muted small">{{ sides }} It is a new game, and counts in no statistics.</p>
    <button type="button" class="button primary" autofocus @click="router.push(tableFor(save))">Play</button>
  </ModalDialog>
</template>
