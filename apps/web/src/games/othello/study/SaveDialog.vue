<script setup lang="ts">
import type { AnalysisController } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { MAX_TITLE_LENGTH } from '@parlour/engine/othello/study/internal';
import { ref } from 'vue';
import { announce } from '../../../services/announcer.ts';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Keeps an analysis as a study, or renames the study that it is. */
const { board } = defineProps<{ board: AnalysisController }>();
const emit = defineEmits<{ close: [] }>();
const isNew = board.snapshot().savedAs === undefined;
const title = ref(board.snapshot().title);
const problem = ref('');

async function save(): Promise<void> {
  const saved = await board.save(title.value);
  problem.value = saved.ok ? '' : saved.error.message;
  if (!saved.ok) return;
  announce(t('The study is saved.'));
  emit('close');
}
</script>

<template>
  <ModalDialog :title="isNew ? t('Save as a study') : t('Rename this study')" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <label class="label" for="study-title">{{ t('Title') }}</label>
      <input
        id="study-title"
        v-model="title"
        class="field"
        :maxlength="MAX_TITLE_LENGTH"
        autocomplete="off"
        autofocus
        @focus="($event.target as HTMLInputElement).select()"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p v-else class="muted small">
        {{ t('A study is listed under Study Othello, and every change to it is saved.') }}
      </p>
      <button class="button primary">{{ t('Save') }}</button>
    </form>
  </ModalDialog>
</template>
