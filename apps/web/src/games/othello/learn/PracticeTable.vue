<script setup lang="ts">
import { Practice } from '@parlour/ai/othello/learn';
import { t } from '@parlour/engine';
import { formatPosition, type Square } from '@parlour/engine/othello';
import type { Save } from '@parlour/engine/saves';
import { computed, nextTick, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { announce } from '../../../services/announcer.ts';
import { computer } from '../../../services/computer.ts';
import { library } from '../../../services/library.ts';
import { paced } from '../../../services/preferences.ts';
import MoveField from '../../../table/MoveField.vue';
import TableLayout from '../../../table/TableLayout.vue';
import { useQuery } from '../../../ui/address.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import CopyField from '../../../ui/CopyField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import { useObserved } from '../../../ui/observed.ts';
import { fenceInput } from '../../../ui/repeats.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { useTitle } from '../../../ui/title.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import { typeset } from '../../../ui/words.ts';
import SnippetOffer from '../embed/SnippetOffer.vue';
import { studies } from '../study/storage.ts';
import MarkedBoard from './MarkedBoard.vue';
import { progress } from './progress.ts';

/** Long enough for a move's discs to finish flipping. */
const PAUSE_MS = 900;
/** A doubled press must not turn two pages, or take a wrong move back before its answer is read. */
const REST_MS = 350;
const TONES = { good: 'right', bad: 'problem', plain: 'advice' } as const;

const { topic } = defineProps<{ topic: string }>();
const router = useRouter();
const saves = async (): Promise<readonly Save[]> => (await library.list()).saves;
const [from] = [useRoute().query.at].flat();
const practice = new Practice(topic, {
  computer,
  progress,
  saves,
  studies,
  from: from ?? undefined,
  pauseMs: paced(PAUSE_MS),
});
const state = useObserved(practice);
practice.start();
onScopeDispose(() => practice.stop());
useQuery(() => ({ at: state.value.place }));
useTitle(() => state.value.title);

const feedback = computed(() => state.value.feedback);
const canReveal = computed(() => ['asking', 'wrong'].includes(state.value.phase));
const isSharing = ref(false);
const link = computed(
  () => new URL(router.resolve(`/othello/learn/${state.value.code ?? ''}`).href, location.href).href,
);

function proceed(): void {
  const next = state.value.onward?.topic;
  fenceInput(REST_MS);
  if (next === undefined) practice.proceed();
  else void router.replace(`/othello/learn/${next}`);
}

function select(square: Square): void {
  fenceInput(REST_MS);
  if (state.value.phase === 'wrong') practice.proceed();
  else practice.play(square);
}

function analyse(): void {
  const start = practice.analyse();
  if (start) void router.push({ path: '/othello/analysis', query: { position: formatPosition(start) } });
}

useShortcuts({ Enter: proceed, n: proceed, s: () => practice.reveal() });
watch([() => state.value.text, () => state.value.start], ([text]) => announce(text));
watch(feedback, (given) => given && announce(given.text));

// On a phone the answer to a move may begin below the screen.
const main = useTemplateRef<HTMLElement>('main');
watch(
  () => state.value.phase,
  async (phase, before) => {
    await nextTick();
    if (before === 'busy' && phase !== 'asking') main.value?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <TableLayout :title="state.title" :data-phase="state.phase">
    <template #head>
      <p class="row spread small heading">
        <b class="ellipsis" aria-hidden="true">{{ state.title }}</b>
        <span class="muted">{{ state.detail }}</span>
      </p>
    </template>

    <MarkedBoard
      v-if="state.board"
      :position="state.board.position"
      :last="state.board.placed"
      :moves="state.board.legal"
      :marked="state.board.marked"
      :is-warning="state.phase === 'wrong'"
      @select="select"
    />
    <div v-else class="felt notice" :aria-busy="state.phase === 'loading'">
      <p>{{ typeset(state.text) }}</p>
      <ul v-if="state.notes.length > 0" class="notes">
        <li v-for="(note, index) in state.notes" :key="index">{{ note }}</li>
      </ul>
    </div>

    <template #panel>
      <div v-if="state.notes.length === 0" class="words">
        <p v-if="state.board" :class="{ answered: feedback }" data-testid="message">
          {{ typeset(state.text) }}
        </p>
        <p v-if="feedback" :class="TONES[feedback.tone]" data-testid="note">{{ typeset(feedback.text) }}</p>
        <p v-if="state.warning" class="advice" role="alert">{{ state.warning }}</p>
      </div>
      <button
        ref="main"
        type="button"
        class="button"
        :class="{ primary: state.onward }"
        :aria-disabled="!state.onward"
        @click="proceed"
      >
        {{ state.onward?.label ?? (state.phase === 'asking' ? t('Your move') : t('One moment')) }}
        <AppIcon v-if="state.onward" :name="state.phase === 'done' ? 'forward' : 'undo'" />
      </button>
      <div class="tools" role="group" :aria-label="t('Tools')">
        <ToolButton icon="book" :label="t('Learn')" @press="router.push('/othello/learn')" />
        <ToolButton v-if="state.canGoBack" icon="back" :label="t('Previous')" @press="practice.back()" />
        <ToolButton
          icon="hint"
          :label="t('Answer')"
          shortcut="S"
          :disabled="!canReveal"
          @press="practice.reveal()"
        />
        <ToolButton icon="graph" :label="t('Analyse')" :disabled="!state.start" @press="analyse" />
        <ToolButton v-if="state.code" icon="share" :label="t('Share')" @press="isSharing = true" />
      </div>
      <MoveField v-if="state.board" example="f5" :enter="(text) => practice.enter(text)" />
      <ModalDialog v-if="isSharing" :title="t('Share this puzzle')" @close="isSharing = false">
        <CopyField
          :label="t('The puzzle’s link')"
          :link="link"
          :idle="t('The link holds the position, and not the answer.')"
        />
        <SnippetOffer
          v-if="state.start"
          mode="puzzle"
          :record="{ start: state.start, moves: [], end: state.start }"
        />
      </ModalDialog>
    </template>
  </TableLayout>
</template>

<style scoped>
.heading {
  flex-wrap: nowrap;
  padding-inline: var(--space-1);
  white-space: nowrap;
}

.notice {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  padding: var(--space-5);
  border-radius: var(--radius);
  font-size: var(--text-l);
  text-align: center;
}

.notice:has(.notes) {
  align-content: center;
  gap: var(--space-3);
  padding: var(--space-4);
}

.notes {
  display: grid;
  gap: var(--space-2);
  font-size: var(--text-s);
  line-height: 1.3;
  text-align: start;
}

.notice:has(.notes) > p {
  font-weight: 600;
}

/* Room for the longest page, so that the button below stays under the hand. */
.words {
  display: grid;
  flex: none;
  align-content: start;
  gap: var(--space-2);
  min-height: 6.75rem;
  padding-inline: var(--space-1);
  line-height: 1.35;
}

.right {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--accent-wash);
  font-size: var(--text-s);
  font-weight: 500;
}

.button {
  flex: none;
  scroll-margin: var(--space-2);
}

.tools {
  display: flex;
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}

@media (orientation: portrait) or (height < 30rem) {
  .answered {
    color: var(--muted);
    font-size: var(--text-s);
  }
}

@media (orientation: landscape) and (height >= 30rem) {
  .heading b {
    display: none;
  }

  .words {
    min-height: 13rem;
  }
}
</style>
