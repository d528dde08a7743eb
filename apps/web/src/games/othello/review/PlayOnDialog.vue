<script setup lang="ts">
import { defaultLevel, levelsOf } from '@parlour/ai';
import type { ShownLine } from '@parlour/ai/othello/review';
import { COLOURS } from '@parlour/engine/othello';
import { saveOfRecord } from '@parlour/engine/othello/records';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { lastChoices, tableFor } from '../../../services/new-game.ts';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Starts a new game from the board that was on show. */
const { line } = defineProps<{ line: ShownLine }>();
const router = useRouter();
const levels = levelsOf('othello');
const lastOpponent = lastChoices('othello').seats.find(({ player }) => player !== 'human');
const opponent = ref<'computer' | 'friend'>('computer');
const level = ref(
  (levels.find(({ id }) => id === lastOpponent?.player) ?? defaultLevel('othello'))?.id ?? '',
);
const side = ref(line.side);

function play(): void {
  const against = opponent.value === 'computer' ? level.value : undefined;
  const save = saveOfRecord(line.record, { level: against, side: side.value, origin: line.origin });
  void router.push(tableFor(save));
}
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
    <ChoiceGroup v-if="opponent === 'computer'" v-model="side" label="You play" :choices="COLOURS" />
    <p class="muted small">
      {{ opponent === 'friend' ? 'You take turns at this screen.' : '' }} It is a new game, and counts in no
      statistics.
    </p>
    <button type="button" class="button primary" autofocus @click="play">Play</button>
  </ModalDialog>
</template>
