<script setup lang="ts">
import { msg, t } from '@parlour/engine';
import { DAY_PRESETS, describeTimeControl, parseTimeControl, TIME_PRESETS } from '@parlour/engine/internal';
import { computed, ref, watch } from 'vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { capitalised } from '../../ui/words.ts';

/** Chooses a clock, as text such as `5+3`. It is empty for none. */
const time = defineModel<string>({ required: true });
const { offersDays } = defineProps<{ offersDays?: boolean }>();

const presets = [...TIME_PRESETS, ...(offersDays ? DAY_PRESETS : [])];
const nameOf = (choice: string): string =>
  DAY_PRESETS.includes(choice)
    ? t('{days, plural, one {# day} other {# days}}', { days: parseInt(choice) })
    : capitalised(t(choice));
const choice = ref(time.value === '' ? 'none' : presets.includes(time.value) ? time.value : 'other');
watch(choice, (chosen) => {
  if (chosen !== 'other') time.value = chosen === 'none' ? '' : chosen;
});
const parsed = computed(() => (time.value.trim() === '' ? undefined : parseTimeControl(time.value)));
</script>

<template>
  <div class="stack clock">
    <ChoiceGroup
      v-model="choice"
      class="times"
      :label="t('Clock')"
      :choices="[msg('none'), ...presets, msg('other')]"
      :name-of="nameOf"
    />
    <input
      v-if="choice === 'other'"
      v-model="time"
      class="field"
      :aria-label="t('Minutes each, plus seconds a move')"
      :placeholder="offersDays ? t('Such as 15+10, or 5d for five days a move') : t('Such as 15+10')"
      autocomplete="off"
    />
    <p v-if="parsed && !parsed.ok" class="problem" role="alert">{{ parsed.error.message }}</p>
    <p v-else-if="parsed?.value.perMove" class="muted small">{{ describeTimeControl(parsed.value) }}</p>
    <p v-else-if="choice !== 'none'" class="muted small">{{ t('Minutes each, plus seconds a move.') }}</p>
  </div>
</template>

<style scoped>
.clock {
  gap: var(--space-2);
  --choice-width: auto;
}

.times {
  --choice-width: 21%;
}
</style>
