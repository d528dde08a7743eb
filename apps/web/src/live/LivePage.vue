<script setup lang="ts">
import { parseRoomCode, type RoomAddress, type Ticket } from '@parlour/online';
import { shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import EmptyState from '../ui/EmptyState.vue';
import { keeping, setTabToken, tabToken } from './rooms.ts';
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
  () => [typed, route.query.seat ?? route.query.as],
  async () => {
    const code = parseRoomCode(typed);
    problem.value = code.ok ? '' : code.error.message;
    if (!code.ok) return;
    const { seat, as } = route.query;
    tickets.value = (await keeping.tickets.list()).items.filter(
      (ticket) => ticket.code === code.value && ticket.server === server,
    );
    const given = typeof seat === 'string' ? seat : tickets.value.find(({ id }) => id === as)?.token;
    goAs(code.value, given ?? tabToken(code.value));
    // What is in the address bar must be safe to send to anyone.
    if (seat ?? as) await router.replace({ query: {} });
  },
  { immediate: true },
);
</script>

<template>
  <EmptyState v-if="problem" heading="h1" title="This game cannot be opened" :text="problem" />
  <RoomView
    v-else-if="address"
    :key="`${address.code} ${address.token}`"
    :address="address"
    :tickets="tickets"
    @return="goAs(address.code, $event.token)"
  />
</template>
