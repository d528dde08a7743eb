<script setup lang="ts">
import { t } from '@parlour/engine';
import SlottedText from '../ui/SlottedText.vue';
import { SLOT } from '../ui/words.ts';

defineProps<{ name: string }>();
const emit = defineEmits<{ proceed: [] }>();
</script>

<template>
  <div class="felt baize">
    <div class="cover">
      <svg viewBox="0 0 120 64" aria-hidden="true">
        <rect x="42" y="3" width="36" height="58" rx="7" />
        <path d="M55 52h10M8 32h24M16 24l-8 8 8 8M88 32h24M104 24l8 8-8 8" />
      </svg>
      <h2>
        <SlottedText :text="t('Over to {name}', { name: SLOT })"><bdi>{{ name }}</bdi></SlottedText>
      </h2>
      <p>{{ t('Nothing secret is on the screen. Go on when only you can see it.') }}</p>
      <button type="button" class="button ivory" data-autofocus @click="emit('proceed')">
        {{ t('I have the screen') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.cover {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-5);
  text-align: center;
}

svg {
  width: 6rem;
  fill: none;
  stroke: var(--teal);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3;
}

h2 {
  font-size: clamp(1.25rem, 6cqmin, 2.25rem);
}

p {
  max-width: 18rem;
  color: var(--on-felt-muted);
}
</style>
