<script setup lang="ts">
import { openAnalysis } from '@parlour/ai/othello/study/internal';
import { ok, t, type Problem, type Result } from '@parlour/engine';
import { encodeStudy, type Study } from '@parlour/engine/othello/study';
import { describeStudy } from '@parlour/engine/othello/study/internal';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { onChangeElsewhere } from '../../../services/browser-store.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import ConfirmDialog from '../../../ui/ConfirmDialog.vue';
import SlottedText from '../../../ui/SlottedText.vue';
import { useTitle } from '../../../ui/title.ts';
import { SLOT, whenPlayed } from '../../../ui/words.ts';
import type { GameLink } from '../../types.ts';
import { loadFiles, type Source } from '../review/opened.ts';
import { analysisRoute, savedStudyRoute } from './routes.ts';
import { studies } from './storage.ts';

/** The way in to every tool for study, and the list of saved studies. */
const TOOLS: readonly (GameLink & { readonly about: string })[] = [
  {
    label: t('Analysis board'),
    icon: 'branch',
    to: '/othello/analysis',
    about: t('Play any line, with the score of every move.'),
  },
  {
    label: t('Opening explorer'),
    icon: 'book',
    to: '/othello/analysis?tab=explorer',
    about: t('See what champions play, and how it scores.'),
  },
  {
    label: t('Position editor'),
    icon: 'pencil',
    to: '/othello/editor',
    about: t('Set one up to play, analyse or solve.'),
  },
  {
    label: t('Review a game'),
    icon: 'graph',
    to: '/othello/open',
    about: t('See where it was won and lost.'),
  },
];
const router = useRouter();
const picker = useTemplateRef<HTMLInputElement>('picker');
const listing = shallowRef<{ readonly items: readonly Study[]; readonly problems: readonly Problem[] }>();
const latest = computed(
  () => listing.value?.items.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)) ?? [],
);
const doomed = shallowRef<Study>();
const text = ref('');
const problem = ref('');

const refresh = async (): Promise<unknown> => (listing.value = await studies.list());
void refresh();
onChangeElsewhere(refresh);
useTitle(() => t('Study Othello'));

function open(source: Result<Source>): void {
  const opened = source.ok ? openAnalysis(source.value) : source;
  // The board is opened through its address, which must be able to hold it all.
  const code = opened.ok
    ? encodeStudy(opened.value.title ?? opened.value.record.title ?? '', opened.value.record)
    : opened;
  if (!code.ok) problem.value = code.error.message;
  else if (opened.ok) void router.push(analysisRoute(opened.value, []));
}

function pick(): void {
  if (!picker.value?.files?.length) return;
  void loadFiles([...picker.value.files]).then(open);
  picker.value.value = '';
}

async function remove({ id }: Study): Promise<void> {
  const removed = await studies.remove(id);
  problem.value = removed.ok ? '' : removed.error.message;
  await refresh();
}
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('Study Othello') }}</h1>
    <nav class="tools" :aria-label="t('Tools')">
      <RouterLink v-for="{ label, icon, to, about } in TOOLS" :key="label" class="card padded" :to="to">
        <AppIcon :name="icon" /><b>{{ label }}</b><span class="muted small">{{ about }}</span>
      </RouterLink>
    </nav>
    <section class="stack" aria-labelledby="studies">
      <h2 id="studies">{{ t('Your studies') }}</h2>
      <p v-for="{ message } in listing?.problems" :key="message" class="problem">{{ message }}</p>
      <ul v-if="latest.length > 0" class="card studies" :aria-label="t('Studies')">
        <li v-for="study in latest" :key="study.id" v-memo="[study.updatedAt, study.title, study.sgf]">
          <RouterLink :to="savedStudyRoute(study.id, [])">
            <bdi>{{ study.title }}</bdi>
            <span class="muted small">{{ describeStudy(study) }} · {{ whenPlayed(study.updatedAt) }}</span>
          </RouterLink>
          <button
            type="button"
            class="button quiet icon-only"
            :aria-label="t('Delete {title}', { title: study.title })"
            @click="doomed = study"
          >
            <AppIcon name="bin" />
          </button>
        </li>
      </ul>
      <p v-else-if="listing" class="muted">
        {{ t('None yet. Choose Save on the analysis board to keep one here.') }}
      </p>
      <form class="opener" @submit.prevent="open(ok(text))">
        <textarea
          v-model="text"
          class="field"
          rows="1"
          :aria-label="t('A study’s link, a game or a position')"
          :placeholder="t('Paste a link, a game or a position')"
          spellcheck="false"
          autocapitalize="off"
          @input="problem = ''"
          @keydown.enter.exact.prevent="open(ok(text))"
        />
        <button class="button">{{ t('Open') }}</button>
        <button type="button" class="button" @click="picker?.click()">
          <AppIcon name="upload" />{{ t('Choose a file') }}
        </button>
        <input ref="picker" type="file" hidden @change="pick" />
      </form>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p class="muted small">
        <SlottedText
          :text="
            t(
              'SGF and PGN keep their variations and comments. Studies are exported and imported with your games, in {history}.',
              { history: SLOT },
            )
          "
          ><RouterLink to="/history">{{ t('History') }}</RouterLink></SlottedText
        >
      </p>
    </section>
    <ConfirmDialog
      v-if="doomed"
      :title="t('Delete this study?')"
      :text="t('“{title}” will be gone from this device.', { title: doomed.title })"
      :actions="[t('Delete')]"
      @confirm="remove(doomed)"
      @close="doomed = undefined"
    />
  </div>
</template>

<style scoped>
.tools {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  gap: var(--space-3);
}

.tools a {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: var(--space-3);
}

.tools svg {
  grid-row: span 2;
  width: 1.75rem;
  height: 1.75rem;
  color: var(--accent);
}

.tools a,
.studies a {
  color: inherit;
  text-decoration: none;
}

.tools a:hover,
.studies li:hover {
  background: var(--accent-wash);
}

.studies {
  overflow: hidden;
}

.studies li {
  display: flex;
  align-items: center;
  padding-right: var(--space-2);
}

.studies li + li {
  border-top: 1px solid var(--line);
}

.studies a {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2) var(--space-4);
  outline-offset: -4px;
}

.studies bdi {
  font-weight: 600;
  overflow-wrap: anywhere;
}

.opener {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.opener textarea {
  flex: 1 1 18rem;
  width: auto;
  resize: none;
}
</style>
