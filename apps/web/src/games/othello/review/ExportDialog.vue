<script setup lang="ts">
import { t } from '@parlour/engine';
import {
  describeLeftOut,
  partsLeftOut,
  RECORD_FORMATS,
  recordWriter,
  type GameRecord,
  type RecordFormat,
} from '@parlour/engine/othello/records';
import { computed, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { download } from '../../../services/download.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';

/** Shows games in a chosen format, to be copied or saved. */
const { records, initial = 'transcript' } = defineProps<{
  records: readonly GameRecord[];
  initial?: RecordFormat;
}>();
const SHOWN = 20;
/** How many games are written between one chance for the page to answer and the next. */
const SLICE = 250;

const format = ref(initial);
const about = (id: RecordFormat): (typeof RECORD_FORMATS)[number] | undefined =>
  RECORD_FORMATS.find((each) => each.id === id);
const preview = computed(() => records.slice(0, SHOWN).map(recordWriter(format.value)).join(''));
const isWhole = records.length <= SHOWN;
const field = useTemplateRef<HTMLTextAreaElement>('field');
const outcome = ref('');

let writing = new AbortController();
onScopeDispose(() => writing.abort());
watch(format, () => {
  writing.abort();
  outcome.value = '';
});

async function save(): Promise<void> {
  writing.abort();
  const { signal } = (writing = new AbortController());
  const write = recordWriter(format.value);
  let text = '';
  outcome.value = t('Writing…');
  for (let from = 0; from < records.length; from += SLICE) {
    if (from > 0) await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    text += records
      .slice(from, from + SLICE)
      .map(write)
      .join('');
  }
  const name = `othello-${records.length === 1 ? 'game' : 'games'}${about(format.value)?.extension ?? ''}`;
  download(name, text, 'application/octet-stream');
  outcome.value = t('Downloaded as {name}.', { name });
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(preview.value);
    outcome.value = t('Copied.');
  } catch {
    field.value?.select();
    outcome.value = t('The browser would not copy it. The text is selected, for you to copy.');
  }
}

const leftOut = computed(() =>
  describeLeftOut(records.flatMap((record) => partsLeftOut(record, format.value))),
);
</script>

<template>
  <ModalDialog
    :title="t('{count, plural, one {Export this game} other {Export # games}}', { count: records.length })"
  >
    <ChoiceGroup
      v-model="format"
      :label="t('Format')"
      hide-label
      :choices="RECORD_FORMATS.map(({ id }) => id)"
      :name-of="(id) => t(about(id)?.label ?? id)"
    />
    <textarea ref="field" class="field code" :aria-label="t('Record')" rows="4" readonly :value="preview" />
    <p class="small" aria-live="polite">{{ leftOut ?? t('Nothing is left out.') }}</p>
    <div class="row">
      <button type="button" class="button primary" autofocus @click="save">
        <AppIcon name="download" />{{ t('Download') }}
      </button>
      <button v-if="isWhole" type="button" class="button" @click="copy">
        <AppIcon name="copy" />{{ t('Copy') }}
      </button>
    </div>
    <p class="small muted" role="status">
      {{ outcome || (isWhole ? '' : t('The first {count} games are shown.', { count: SHOWN })) }}
    </p>
  </ModalDialog>
</template>
