<script setup lang="ts">
import type { ReviewSnapshot } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import { typeset } from '../../../ui/words.ts';

defineProps<{ state: ReviewSnapshot }>();
const emit = defineEmits<{ choose: [move: number] }>();
</script>

<template>
  <section class="turning" aria-labelledby="turning-points">
    <h2 id="turning-points" class="eyebrow">{{ t('Turning points') }}</h2>
    <ol v-if="state.turningPoints.length > 0">
      <li v-for="{ number, text } in state.turningPoints" :key="number">
        <button
          type="button"
          class="small"
          :aria-current="number === (state.attempt?.number ?? state.cursor)"
          @click="emit('choose', number)"
        >
          <b><span class="visually-hidden">{{ t('Move') }} </span>{{ number }}</b>
          {{ typeset(text) }}
        </button>
      </li>
    </ol>
    <p v-else-if="state.status !== 'done'" class="muted small">
      {{ t('They appear when every move has been reviewed.') }}
    </p>
    <p v-else class="muted small">
      {{
        state.rows.length > 0 ? t('None: no move changed the course of this game.') : `${state.statusText}.`
      }}
    </p>
    <p v-for="{ side, text } in state.bookExits" :key="side" class="muted small">{{ text }}</p>
  </section>
</template>

<style scoped>
.turning {
  overflow-y: auto;
  scrollbar-width: thin;
}

h2,
p {
  padding: var(--space-1);
}

button {
  display: flex;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1);
  border-radius: var(--radius-s);
  outline-offset: -2px;
  line-height: 1.3;
  text-align: start;
}

button:hover {
  background: var(--sunken);
}

button[aria-current='true'] {
  background: var(--accent-wash);
}

b {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  background: var(--brass);
  color: var(--ebony);
  font-size: var(--text-xs);
}
</style>
