<script setup lang="ts">
import type { Game, OptionValues } from '@parlour/engine';
import { explainGame } from '@parlour/engine/internal';
import type { Component } from 'vue';

defineProps<{ game: Game; options: OptionValues; picture: Component }>();
</script>

<template>
  <div class="stack">
    <div class="felt picture"><component :is="picture" :options="options" /></div>
    <p v-for="rule in explainGame(game, options).rules" :key="rule">{{ rule }}</p>
  </div>
</template>

<style scoped>
.picture {
  border-radius: var(--radius);
}

.picture :deep(text) {
  fill: var(--on-felt);
  font: 600 13px var(--font-text);
  text-anchor: middle;
}
</style>
