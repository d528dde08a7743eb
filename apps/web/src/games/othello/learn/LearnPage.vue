<script setup lang="ts">
import { syllabusOf } from '@parlour/ai/othello/learn';
import { drillsOf } from '@parlour/ai/othello/learn/internal';
import { t } from '@parlour/engine';
import type { Study } from '@parlour/engine/othello/study';
import { computed, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import { onChangeElsewhere } from '../../../services/browser-store.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import { useTitle } from '../../../ui/title.ts';
import { studies } from '../study/storage.ts';
import DrillChooser from './DrillChooser.vue';
import { progress } from './progress.ts';

useTitle(() => t('Learn Othello'));
const stored = shallowRef<Awaited<ReturnType<typeof progress.list>>>();
const saved = shallowRef<readonly Study[]>([]);
async function refresh(): Promise<void> {
  [stored.value, { items: saved.value }] = await Promise.all([progress.list(), studies.list()]);
}
onChangeElsewhere(refresh);
void refresh();

const syllabus = computed(() => syllabusOf(stored.value?.items ?? []));
const drills = computed(() => drillsOf(stored.value?.items ?? [], saved.value));
const doneCount = computed(() => syllabus.value.lessons.filter(({ isDone }) => isDone).length);
</script>

<template>
  <div class="page narrow" :aria-busy="!stored">
    <div class="row spread">
      <h1>{{ t('Learn Othello') }}</h1>
      <RouterLink
        v-if="stored && syllabus.nextLesson"
        class="button primary"
        :to="`/othello/learn/${syllabus.nextLesson.id}`"
      >
        {{ doneCount === 0 ? t('First lesson') : t('Next lesson') }}<AppIcon name="forward" />
      </RouterLink>
    </div>
    <p v-if="stored?.problems[0]" class="problem" role="alert">{{ stored.problems[0].message }}</p>

    <section class="stack" aria-labelledby="puzzles">
      <h2 id="puzzles" class="eyebrow">{{ t('Practise') }}</h2>
      <ul>
        <li v-for="{ id, title, summary, isDone } in [...syllabus.puzzles, ...drills]" :key="id">
          <RouterLink class="card topic" :to="`/othello/learn/${id}`">
            <span class="words"><b>{{ title }}</b><span class="muted small">{{ summary }}</span></span>
            <span v-if="isDone" class="badge done"
              ><AppIcon name="check" /><span class="visually-hidden">{{ t('Done') }}</span></span
            >
          </RouterLink>
        </li>
      </ul>
    </section>

    <section class="stack" aria-labelledby="drill">
      <h2 id="drill" class="eyebrow">{{ t('Drill a repertoire') }}</h2>
      <DrillChooser :key="saved.length" :studies="saved" />
    </section>

    <section class="stack" aria-labelledby="lessons">
      <div class="row spread">
        <h2 id="lessons" class="eyebrow">{{ t('Lessons') }}</h2>
        <p class="muted small">
          {{ t('{done} of {count} done', { done: doneCount, count: syllabus.lessons.length }) }}
        </p>
      </div>
      <ul class="lessons">
        <li v-for="({ id, title, summary, isDone }, index) in syllabus.lessons" :key="id">
          <RouterLink class="card topic" :to="`/othello/learn/${id}`">
            <span v-if="isDone" class="badge done"
              ><AppIcon name="check" /><span class="visually-hidden">{{ t('Done:') }}</span></span
            >
            <span v-else class="badge">{{ index + 1 }}</span>
            <span class="words"><b>{{ title }}</b><span class="muted small">{{ summary }}</span></span>
          </RouterLink>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
  gap: var(--space-2);
}

.lessons {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
}

.topic {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3) var(--space-4);
  color: inherit;
  text-decoration: none;
}

.topic:hover {
  background: var(--accent-wash);
}

.words {
  display: grid;
  flex: 1;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.badge {
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  border-radius: 50%;
  background: var(--sunken);
  color: var(--muted);
  font-weight: 650;
}

.done {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
