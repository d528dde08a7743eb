<script setup lang="ts">
import { formatRoomCode, openTickets, REFRESH_MS, refreshTickets, type Ticket } from '@parlour/online';
import { computed, onScopeDispose, shallowRef } from 'vue';
import { gameOf, games } from '../games/installed.ts';
import ListedGame from '../pages/parts/ListedGame.vue';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { typeset } from '../ui/words.ts';
import { CLIENT, keeping } from './rooms.ts';

/** The live games that can go on: at once as they last stood, and then as the server gives them. */
const tickets = shallowRef<readonly Ticket[]>([]);
async function refresh(): Promise<void> {
  tickets.value = await openTickets(keeping.tickets);
  tickets.value = await refreshTickets(keeping, CLIENT);
}
void refresh();
onChangeElsewhere(refresh);
const timer = setInterval(() => document.hidden || void refresh(), REFRESH_MS);
onScopeDispose(() => clearInterval(timer));

const rows = computed(() => tickets.value.filter(({ game }) => games.some(({ id }) => id === game)));
</script>

<template>
  <section v-if="rows.length > 0" class="stack continue" aria-labelledby="live-games">
    <h2 id="live-games" class="eyebrow">Continue live</h2>
    <ul>
      <ListedGame
        v-for="{ id, code, game, players, standing, updatedAt } in rows"
        :key="id"
        class="card"
        :to="`/live/${formatRoomCode(code)}?as=${id}`"
        :game="game"
        :title="gameOf(game).title"
        :time="updatedAt"
        :players="players"
        :result="typeset(standing)"
        :tone="standing === 'Your move' ? 'win' : undefined"
      />
    </ul>
  </section>
</template>
