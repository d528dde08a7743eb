<script setup lang="ts">
import { countOwnMoves, type ListedGame as LiveGame } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import EventList from '../events/EventList.vue';
import ListedGame from '../pages/parts/ListedGame.vue';
import { announce } from '../services/announcer.ts';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { notify } from '../services/notices.ts';
import AppIcon from '../ui/AppIcon.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { useObserved } from '../ui/observed.ts';
import { useTitle } from '../ui/title.ts';
import { typeset } from '../ui/words.ts';
import GamesLinkDialog from './GamesLinkDialog.vue';
import NotifySwitch from './NotifySwitch.vue';
import { liveGames, turnNotifications } from './rooms.ts';
import { pathOfSeat } from './turn-signals.ts';

/** The live games that need something: at once as they last stood, and then as the server gives them. */
const snapshot = useObserved(liveGames);
onScopeDispose(liveGames.follow(() => !document.hidden));
onChangeElsewhere(() => liveGames.reload());
useTitle(() => {
  const count = countOwnMoves(snapshot.value);
  return count > 0 ? t('({count}) Your move', { count }) : undefined;
});
const showsLink = ref(false);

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
  typeset(commaList([title, players, standing]));

async function remove({ id }: LiveGame): Promise<void> {
  const removed = await liveGames.remove(id);
  if (removed.ok) announce(t('The seat is removed.'));
  else notify({ topic: 'seat', text: removed.error.message });
  document.querySelector('main')?.focus();
}
</script>

<template>
  <EventList :most="2" />
  <section v-if="rows.length + notes.size > 0" class="stack" aria-labelledby="live-games">
    <div class="row spread">
      <h2 id="live-games" class="eyebrow">{{ t('Continue live') }}</h2>
      <button type="button" class="button quiet" @click="showsLink = true">
        <AppIcon name="link" />{{ t('Other device') }}
      </button>
    </div>
    <ul>
      <ListedGame
        v-for="row in rows"
        :key="row.id"
        class="card"
        :to="pathOfSeat(row)"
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
    <NotifySwitch v-if="turnNotifications" class="notify" :notifications="turnNotifications" />
    <GamesLinkDialog v-if="showsLink" @close="showsLink = false" />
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
.notify {
  max-width: 26rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: clamp(0.625rem, 1.6vw, 1.25rem);
}
</style>
