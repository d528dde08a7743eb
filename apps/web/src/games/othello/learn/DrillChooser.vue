<script setup lang="ts">
import { drillTopic, repertoireChoices } from '@parlour/ai/othello/learn/internal';
import { t } from '@parlour/engine';
import type { Colour } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import type { Study } from '@parlour/engine/othello/study';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import AppIcon from '../../../ui/AppIcon.vue';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';

/** Chooses a study or a named opening, and a colour, to drill. */
const { studies } = defineProps<{ studies: readonly Study[] }>();
const choices = computed(() => repertoireChoices(studies));
const chosen = ref(choices.value.studies[0]?.id ?? 'tiger');
const side = ref<Colour>('black');

// `v-model` would add Vue's code for a select to the home page's download.
function choose({ target }: Event): void {
  if (target instanceof HTMLSelectElement) chosen.value = target.value;
}
</script>

<template>
  <div class="card padded chooser">
    <select :value="chosen" class="field" :aria-label="t('Study or opening')" @change="choose">
      <optgroup v-if="studies.length > 0" :label="t('Your studies')">
        <option v-for="{ id, title } in choices.studies" :key="id" :value="id">{{ title }}</option>
      </optgroup>
      <optgroup :label="t('Named openings')">
        <option v-for="{ id, title } in choices.openings" :key="id" :value="id">{{ title }}</option>
      </optgroup>
    </select>
    <ChoiceGroup v-model="side" :label="t('Your colour')" hide-label :choices="COLOURS" />
    <RouterLink class="button" :to="`/othello/learn/${drillTopic(side, chosen)}`">
      {{ t('Drill') }}<AppIcon name="forward" />
    </RouterLink>
  </div>
</template>

<style scoped>
.chooser {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

select {
  flex: 3 1 15rem;
  min-width: 0;
}

fieldset {
  flex: 1 1 10rem;
}
</style>
