<script setup lang="ts">
import { ok, t, type Match, type Result } from '@parlour/engine';
import { shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { openSave } from '../services/saves.ts';
import { routeOf } from '../services/stash.ts';
import { loadGame, type LoadedGame } from '../table/loading.ts';
import ReplayTable from '../table/ReplayTable.vue';
import EmptyState from '../ui/EmptyState.vue';

type Replay = LoadedGame & { readonly match: Match };

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const replay = shallowRef<Result<Replay>>();

function replayOf(game: LoadedGame): Result<Replay> {
  const match = openSave(game.save);
  return match.ok ? ok({ ...game, match: match.value }) : match;
}

watch(
  () => id,
  async (wanted, _, onCleanup) => {
    const stale = new AbortController();
    onCleanup(() => stale.abort());
    const loaded = await loadGame(wanted);
    if (stale.signal.aborted) return;
    // A replay hides nothing, so a game that can still go on has none.
    if (loaded?.ok && !loaded.value.save.outcome) await router.replace(routeOf(loaded.value.save));
    else replay.value = loaded?.ok ? replayOf(loaded.value) : loaded;
  },
  { immediate: true },
);
</script>

<template>
  <ReplayTable v-if="replay?.ok" :key="replay.value.save.id" v-bind="replay.value" />
  <EmptyState
    v-else-if="replay"
    heading="h1"
    :title="t('This game cannot be opened')"
    :text="replay.error.message"
  />
</template>
