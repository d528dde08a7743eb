<script lang="ts">
import { ref } from 'vue';

// It outlives the page, so that Back finds what was pasted.
const text = ref('');
</script>

<script setup lang="ts">
import { ok, t, type Result } from '@parlour/engine';
import { onScopeDispose, useTemplateRef } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import AppIcon from '../../../ui/AppIcon.vue';
import SlottedText from '../../../ui/SlottedText.vue';
import { useTitle } from '../../../ui/title.ts';
import { SLOT } from '../../../ui/words.ts';
import { EXAMPLE } from './example.ts';
import { loadFiles, openSource, type Source } from './opened.ts';

/** Takes game records that are pasted, dropped anywhere on the page, or picked. */
const router = useRouter();
const picker = useTemplateRef<HTMLInputElement>('picker');
const problem = ref('');
const dragging = ref(false);
useTitle(() => t('Review an Othello game'));

/** A browser takes seconds to lay out more text than this in a field. */
const LONGEST_SHOWN = 100_000;
const page = new AbortController();
const { signal } = page;
onScopeDispose(() => page.abort());

function open(source: Result<Source>): void {
  if (signal.aborted) return;
  const route = source.ok ? openSource(source.value) : source;
  problem.value = route.ok ? '' : route.error.message;
  if (route.ok) void router.push(route.value);
}

function openFiles(files: FileList | null | undefined): void {
  if (files?.length) void loadFiles([...files]).then(open);
}

function pick(): void {
  if (!picker.value) return;
  openFiles(picker.value.files);
  picker.value.value = '';
}

/** Files and long texts open at once. Other text goes in the field, wherever it landed. */
function receive(event: Event, data: DataTransfer | null): void {
  dragging.value = false;
  const given = data?.getData('text') ?? '';
  if (data?.files.length) openFiles(data.files);
  else if (given.length > LONGEST_SHOWN) open(ok(given));
  else if (event.target instanceof HTMLTextAreaElement) return;
  else if (given) text.value = given;
  event.preventDefault();
}

function onDragOver(event: DragEvent): void {
  event.preventDefault();
  dragging.value = true;
}

document.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
document.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
document.addEventListener('dragover', onDragOver, { signal });
document.addEventListener('dragleave', () => (dragging.value = false), { signal });
</script>

<template>
  <div class="page narrow">
    <div class="stack intro">
      <h1>{{ t('Review an Othello game') }}</h1>
      <p class="muted">{{ t('See where it was won and lost, and try the mistakes again.') }}</p>
    </div>
    <p v-if="problem" id="records-problem" class="problem" role="alert">{{ problem }}</p>
    <div class="ways">
      <form class="stack card padded" @submit.prevent="open(ok(text))">
        <label for="records" class="label">{{ t('Paste a game, or many') }}</label>
        <textarea
          id="records"
          v-model="text"
          class="field code"
          rows="3"
          placeholder="f5d6c3d3c4…"
          spellcheck="false"
          autocapitalize="off"
          :aria-describedby="problem ? 'records-problem' : undefined"
          @input="problem = ''"
          @keydown.enter.exact.prevent="open(ok(text))"
        />
        <button class="button primary">{{ t('Open') }}</button>
      </form>
      <div class="drop" :class="{ dragging }">
        <AppIcon name="upload" class="arrow" />
        <p class="label">{{ t('Or drop files here') }}</p>
        <button type="button" class="button" @click="picker?.click()">{{ t('Choose files') }}</button>
        <p class="muted small">
          {{
            t(
              'Transcripts, positions, CSV, JSON, GGF, PGN, SGF or WTHOR. For the names in a WTHOR database, give WTHOR.JOU and WTHOR.TRN along with it.',
            )
          }}
        </p>
        <input ref="picker" type="file" multiple hidden @change="pick" />
      </div>
    </div>
    <p class="muted small">
      <SlottedText
        :text="t('Nothing leaves this device. Your own games are in {history}.', { history: SLOT })"
        ><RouterLink to="/history">{{ t('History') }}</RouterLink></SlottedText
      >{{ ' ' }}
      <RouterLink :to="{ path: '/othello/review', query: { game: EXAMPLE } }">{{
        t('See an example')
      }}</RouterLink>
    </p>
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-4);
}

.intro {
  gap: var(--space-2);
}

.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
  gap: var(--space-4);
}

form {
  grid-template-rows: auto 1fr auto;
}

.drop {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  padding: var(--space-4);
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius-l);
  text-align: center;
}

.dragging {
  border-color: var(--accent);
  border-style: solid;
  background: var(--accent-wash);
}

.drop .arrow {
  width: 2rem;
  height: 2rem;
  color: var(--accent);
}

@media (height < 44rem) {
  .drop .arrow {
    display: none;
  }
}
</style>
