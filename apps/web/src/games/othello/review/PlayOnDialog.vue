<script setup lang="ts">
import { AUTO, dealLevel, othelloPlugin } from '@parlour/ai/internal';
import type { ShownLine } from '@parlour/ai/othello/review';
import { HUMAN, recallChoices } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { COLOURS } from '@parlour/engine/othello/internal';
import { saveOfRecord } from '@parlour/engine/othello/records';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { dealer, sitDown } from '../../../services/dealer.ts';
import { setupMemory } from '../../../services/storage.ts';
import LevelField from '../../../table/LevelField.vue';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Starts a new game from the board that was on show. */
const { line } = defineProps<{ line: ShownLine }>();
const router = useRouter();
const lastOpponent = recallChoices(setupMemory, othelloPlugin).seats.find(({ player }) => player !== HUMAN);
const opponent = ref<'computer' | 'friend'>('computer');
const level = ref(lastOpponent?.player ?? AUTO.id);
const side = ref(line.side);

function play(): Promise<void> {
  const dealing = dealer.deal(async (options) => {
    const against =
      opponent.value === 'computer' ? await dealLevel(othelloPlugin, level.value, options) : undefined;
    return saveOfRecord(line.record, { level: against, side: side.value, origin: line.origin });
  });
  return sitDown(router, 'push', dealing);
}
</script>

<template>
  <ModalDialog :title="t('Play on from here')">
    <ChoiceGroup v-model="opponent" :label="t('Against')" :choices="[msg('computer'), msg('friend')]" />
    <LevelField
      v-if="opponent === 'computer'"
      v-model="level"
      :game="othelloPlugin"
      :owner="t('The computer')"
    />
    <ChoiceGroup v-if="opponent === 'computer'" v-model="side" :label="t('You play')" :choices="COLOURS" />
    <p class="muted small">
      {{ opponent === 'friend' ? t('You take turns at this screen.') : '' }}
      {{ t('It is a new game, and counts in no statistics.') }}
    </p>
    <button type="button" class="button primary" autofocus @click="play">{{ t('Play') }}</button>
  </ModalDialog>
</template>
