<script setup lang="ts">
import { t } from '@parlour/engine';
import type { RoomAddress, Ticket } from '@parlour/online';
import { parseRoomCode, parseSeatToken } from '@parlour/online/internal';
import { shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import EmptyState from '../ui/EmptyState.vue';
import { liveGames, setTabToken, tabToken } from './rooms.ts';
import RoomView from './RoomView.vue';

/** Finds which seat of a room, if any, this tab should come back to. */
const { server, code: typed } = defineProps<{ server: string; code: string }>();
const route = useRoute();
const router = useRouter();

const address = shallowRef<RoomAddress>();
const problem = shallowRef('');
/** The seats that this device already has in the room. */
const tickets = shallowRef<readonly Ticket[]>([]);

function goAs(code: string, token: string | undefined): void {
  if (token) setTabToken(code, token);
  address.value = { server, code, token };
}

watch(
  () => [typed, route.query.seat, route.query.as],
  async (_now, _before, onCleanup) => {
    const run = new AbortController();
    onCleanup(() => run.abort());
    const code = parseRoomCode(typed);
    problem.value = code.ok ? '' : code.error.message;
    if (!code.ok) return;
    const { seat, as } = route.query;
    const linked = seat === undefined ? undefined : parseSeatToken(String(seat));
    tickets.value = await liveGames.seatsIn(code.value);
    const token =
      (linked?.ok ? linked.value : tickets.value.find(({ id }) => id === as)?.token) ??
      tabToken(code.value) ??
      (await liveGames.seatFor({ server, code: code.value }, { isJoining: !linked }))?.token;
    if (run.signal.aborted) return;
    if (token === undefined && linked?.ok === false) {
      problem.value = linked.error.message;
      return;
    }
    goAs(code.value, token);
    // What is in the address bar must be safe to send to anyone.
    if (linked ?? as) await router.replace({ query: {} });
  },
  { immediate: true },
);
</script>

<template>
  <EmptyState v-if="problem" heading="h1" :title="t('This game cannot be opened')" :text="problem" />
  <RoomView
    v-else-if="address"
    :key="`${address.code} ${address.token}`"
    :address="address"
    :tickets="tickets"
    @return="goAs(address.code, $event.token)"
  />
</template>
