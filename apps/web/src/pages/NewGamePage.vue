<script setup lang="ts">
import { t, type OptionValues } from '@parlour/engine';
import { computed, defineAsyncComponent, shallowRef } from 'vue';
import { gameOf } from '../games/installed.ts';
import RulesText from '../table/RulesText.vue';
import { useTitle } from '../ui/title.ts';
import { typeset } from '../ui/words.ts';
import SetupForm from './parts/SetupForm.vue';

const { game: id } = defineProps<{ game: string }>();
const game = computed(() => gameOf(id));
const picture = computed(() => {
  const { load } = game.value;
  return defineAsyncComponent(async () => (await load()).screens.rulesPicture);
});
const options = shallowRef<OptionValues>();
useTitle(() => `${t('New game')} · ${typeset(t(game.value.title))}`);
</script>

<template>
  <div class="page narrow">
    <h1>{{ typeset(t(game.title)) }}</h1>
    <div class="columns">
      <SetupForm :key="id" :game="game" @rules="options = $event" />
      <section class="stack">
        <h2 class="eyebrow">{{ t('How to play') }}</h2>
        <RulesText v-if="options" :game="game" :options="options" :picture="picture" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  align-items: start;
  gap: var(--space-5) var(--space-6);
}
</style>
