<script setup lang="ts">
import { askForResult, type BoardView, type EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { ref } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';

/** Takes a board's result from the organiser, typed or as one press. */
const { event, board } = defineProps<{ event: EventController; board: BoardView }>();
const emit = defineEmits<{ close: [] }>();
const typed = ref('');
const problem = ref('');
const [first = '', second = ''] = board.names;
const shortcuts = [
  { score: '1-0', label: t('{name} wins', { name: first }) },
  { score: 'draw', label: t('Draw', undefined, 'result') },
  { score: '0-1', label: t('{name} wins', { name: second }) },
];

async function save(score: string): Promise<void> {
  const saved = await event.setResult(board.round, board.board, score);
  if (saved.ok) emit('close');
  else problem.value = saved.error.message;
}
</script>

<template>
  <ModalDialog
    :title="t('Round {round}, board {board}', { round: board.round, board: board.board })"
    @close="emit('close')"
  >
    <form class="stack" @submit.prevent="save(typed)">
      <label for="score">{{ askForResult(board, event.snapshot().view) }}</label>
      <div class="row typed">
        <input
          id="score"
          v-model="typed"
          class="field"
          :placeholder="board.score"
          :aria-invalid="problem !== ''"
          autocomplete="off"
          autofocus
          required
          @input="problem = ''"
        />
        <button class="button primary">{{ t('Save') }}</button>
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div class="row shortcuts">
        <button
          v-for="{ score, label } in shortcuts"
          :key="score"
          type="button"
          class="button"
          @click="save(score)"
        >
          {{ label }}
        </button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.typed {
  flex-wrap: nowrap;
}

.shortcuts {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: stretch;
}

.shortcuts .button {
  padding: var(--space-1) var(--space-2);
  overflow-wrap: anywhere;
}
</style>
