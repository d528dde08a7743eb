<script setup lang="ts">
import { AUTO, dealLevel } from '@parlour/ai';
import type { ShownLine } from '@parlour/ai/othello/review';
import { COLOURS } from '@parlour/engine/othello';
import { saveOfRecord } from '@parlour/engine/othello/records';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { sitDown } from '../../../services/dealer.ts';
import { offeredChoices } from '../../../services/new-game.ts';
import LevelField from '../../../table/LevelField.vue';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Starts a new game from the board that was on show. */
const { line } = defineProps<{ line: ShownLine }>();
const router = useRouter();
const lastOpponent = offeredChoices('othello').seats.find(({ player }) => player !== 'human');
const opponent = ref<'computer' | 'friend'>('computer');
const level = ref(lastOpponent?.player ?? AUTO.id);
const side = ref(line.side);

function play(): Promise<void> {
  return sitDown(router, 'push', async (options) => {
    const against =
      opponent.value === 'computer' ? await dealLevel('othello', level.value, options) : undefined;
    return saveOfRecord(line.record, { level: against, side: side.value, origin: line.origin });
  });
}
</script>

<template>
  <ModalDialog title="Play on from here">
    <ChoiceGroup v-model="opponent" label="Against" :choices="['computer', 'friend']" />
    <LevelField v-if="opponent === 'computer'" v-model="level" game="othello" owner="The computer" />
    <ChoiceGroup v-if="opponent === 'computer'" v-model="side" label="You play" :choices="COLOURS" />
    <p class="muted small">
      {{ opponent === 'friend' ? 'You take turns at this screen.' : '' }} It is a new game, and counts in no
      statistics.
    </p>
    <button type="button" class="button primary" autofocus @click="play">Play</button>
  </ModalDialog>
</template>
