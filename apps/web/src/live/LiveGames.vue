<script setup lang="ts">
import type { ListedGame as LiveGame } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { formatRoomCode } from '@parlour/online';
import { computed, onScopeDispose, shallowRef } from 'vue';
import ListedGame from '../pages/parts/ListedGame.vue';
import { announce } from '../services/announcer.ts';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { notify } from '../services/notices.ts';
import AppIcon from '../ui/AppIcon.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { useObserved } from '../ui/observed.ts';
import { typeset } from '../ui/words.ts';
import { liveGames } from './rooms.ts';

/** The live games that need something: at once as they last stood, and then as the server gives them. */
const snapshot = useObserved(liveGames);
onScopeDispose(liveGames.follow(() => !document.hidden));
onChangeElsewhere(() => liveGames.reload());

const rows = computed(() => snapshot.value.games);
const notes = computed(
  () =>
    new Set([
      ...rows.value.flatMap(({ note }) => note ?? []),
      ...snapshot.value.problems.map(({ message }) => message),
    ]),
);
const TONES: Partial<Record<LiveGame['status'], 'win' | 'loss'>> = { 'your-move': 'win', gone: 'loss' };

const removing = shallowRef<LiveGame>();
const nameOf = ({ title, players, standing }: LiveGame): string =>
  typeset(`${title}, ${players}, ${standing}`);

async function remove({ id }: LiveGame): Promise<void> {
  const removed = await liveGames.remove(id);
  if (removed.ok) announce(t('The seat is removed.'));
  else notify({ topic: 'seat', text: removed.error.message });
  document.querySelector('main')?.focus();
}
</script>

<template>
  <section v-if="rows.length + notes.size > 0" class="stack" aria-labelledby="live-games">
    <h2 id="live-games" class="eyebrow">{{ t('Continue live') }}</h2>
    <ul>
      <ListedGame
        v-for="row in rows"
        :key="row.id"
        class="card"
        :to="`/live/${formatRoomCode(row.code)}?as=${row.id}`"
        :game="row.game"
        :title="row.title"
        :time="row.updatedAt"
        :players="row.players"
        :result="row.standing"
        :tone="TONES[row.status]"
      >
        <button
          type="button"
          class="button quiet icon-only"
          :aria-label="t('Remove your seat: {game}', { game: nameOf(row) })"
          :title="t('Remove your seat')"
          @click="removing = row"
        >
          <AppIcon name="bin" />
        </button>
      </ListedGame>
    </ul>
    <p v-for="note in notes" :key="note" class="muted small">{{ note }}</p>
    <ConfirmDialog
      v-if="removing"
      :title="t('Remove your seat?')"
      :text="`${nameOf(removing)}. ${removing.removalWarning}`"
      :actions="[t('Remove')]"
      @confirm="remove(removing)"
      @close="removing = undefined"
    />
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: clamp(0.625rem, 1.6vw, 1.25rem);
}
</style>
