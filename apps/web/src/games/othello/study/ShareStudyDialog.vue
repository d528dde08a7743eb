<script setup lang="ts">
import type { AnalysisController } from '@parlour/ai/othello/study';
import { sharedStart } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import AppIcon from '../../../ui/AppIcon.vue';
import CopyField from '../../../ui/CopyField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import SnippetOffer from '../embed/SnippetOffer.vue';
import ExportDialog from '../review/ExportDialog.vue';
import { savePng, saveSvg } from './picture.ts';
import { atQuery } from './routes.ts';

/** Gives an analysis as a link, as a file, or as a picture of the position on show. */
const { board } = defineProps<{ board: AnalysisController }>();
const router = useRouter();
const { path, position, marks } = board.snapshot();
const record = board.record();
const code = board.code();
const isExporting = ref(false);

function linkTo(study: string): string {
  const { href } = router.resolve({ path: '/othello/analysis', query: { study, at: atQuery(path) } });
  return new URL(href, location.href).href;
}
</script>

<template>
  <ExportDialog v-if="isExporting" :records="[record]" initial="sgf" />
  <ModalDialog v-else :title="t('Share this analysis')">
    <CopyField
      v-if="code.ok"
      :label="t('Link')"
      :link="linkTo(code.value)"
      :idle="t('The link holds every line, comment and mark. Nothing is sent to a server.')"
    />
    <p v-else class="problem">{{ code.error.message }}</p>
    <div class="row">
      <button type="button" class="button" @click="isExporting = true">
        <AppIcon name="download" />{{ t('Export a file') }}
      </button>
      <button type="button" class="button" @click="savePng(position, path.at(-1), marks)">
        <AppIcon name="picture" />{{ t('Picture') }}
      </button>
      <button type="button" class="button quiet" @click="saveSvg(position, path.at(-1), marks)">
        {{ t('As SVG') }}
      </button>
    </div>
    <SnippetOffer :record="record" :at="sharedStart(path, record.moves).length" />
  </ModalDialog>
</template>
