<script setup lang="ts">
import { t, type Result } from '@parlour/engine';
import type { OpenGame, Save } from '@parlour/engine/saves';
import { onScopeDispose, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { gameOf } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { computer } from '../services/computer.ts';
import { library } from '../services/library.ts';
import { restash, stash } from '../services/stash.ts';
import { paced } from '../services/preferences.ts';
import { loadGame, type LoadedGame } from '../table/loading.ts';
import LocalTable from '../table/LocalTable.vue';
import EmptyState from '../ui/EmptyState.vue';

interface Seated {
  readonly key: symbol;
  readonly open: OpenGame;
  readonly screens: GameScreens;
  readonly leave: () => void;
}

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const table = shallowRef<Result<Seated>>();

/** The stored game, if its rules refuse one of its moves and its file may have changed. */
const unplayable = shallowRef<Save>();
watch(table, async (opened) => {
  const isRefused = opened?.ok === false && opened.error.code === 'illegal-move';
  const saves = isRefused ? (await library.list()).saves : [];
  unplayable.value = saves.find((save) => save.id === id && gameOf(save.game).rescue);
});

/** The id of the game whose session is running. */
let seatedAt: string | undefined;

function sitDown({ save, screens }: LoadedGame): Result<Seated> {
  const open = library.play(save, {
    bots: (level) => computer.bot(gameOf(save.game), level),
    pace: ({ view }) => paced(screens.pace?.(view) ?? 0),
  });
  if (!open.ok) return open;
  seatedAt = save.id;
  const unsubscribe = open.value.autosave.subscribe(({ save: current }) => {
    stash(current, open.value.autosave.hasUnstoredChanges);
    if (current.id === seatedAt) return;
    if (seatedAt !== undefined && current.practiceOf !== seatedAt) restash('unstored', seatedAt);
    // A game that forked has a new id, and a reload must find this line of it.
    void router.replace(`/play/${(seatedAt = current.id)}`);
  });
  const leave = (): void => {
    open.value.session.close();
    unsubscribe();
    const { autosave } = open.value;
    void autosave.flush().then(() => stash(autosave.snapshot().save, autosave.hasUnstoredChanges));
  };
  return { ok: true, value: { key: Symbol(), open: open.value, screens, leave } };
}

function leaveTable(): void {
  seatedAt = undefined;
  if (table.value?.ok) table.value.value.leave();
}

watch(
  () => id,
  async (wanted, _, onCleanup) => {
    if (wanted === seatedAt) return;
    leaveTable();
    const stale = new AbortController();
    onCleanup(() => stale.abort());
    const loaded = await loadGame(wanted);
    if (!stale.signal.aborted) table.value = loaded?.ok ? sitDown(loaded.value) : loaded;
  },
  { immediate: true },
);
onScopeDispose(leaveTable);

const autosave = (): OpenGame['autosave'] | undefined =>
  table.value?.ok ? table.value.value.open.autosave : undefined;
onChangeElsewhere(async () => autosave()?.follow());

// A closing tab says no goodbye, so a running clock is stored whenever the tab leaves the view.
const storeClock = (): void => void (document.hidden && autosave()?.storeClock());
document.addEventListener('visibilitychange', storeClock);
onScopeDispose(() => document.removeEventListener('visibilitychange', storeClock));
</script>

<template>
  <LocalTable
    v-if="table?.ok"
    :key="table.value.key"
    :open="table.value.open"
    :screens="table.value.screens"
  />
  <EmptyState
    v-else-if="table"
    heading="h1"
    :title="t('This game cannot be opened')"
    :text="table.error.message"
  >
    <component :is="gameOf(unplayable.game).rescue" v-if="unplayable" :save="unplayable"
  /></EmptyState>
</template>
