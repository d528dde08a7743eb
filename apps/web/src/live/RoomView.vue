<script setup lang="ts">
import type { EventView } from '@parlour/client/events';
import { chooseSeat, isOwnTurn } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { parseName } from '@parlour/engine/internal';
import { keepRoom, LiveRoom, type RoomAddress, type Ticket } from '@parlour/online';
import { describeTerms, describeTrouble, describeWait, formatRoomCode } from '@parlour/online/internal';
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { games } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import { notifyLoadFailure } from '../services/notices.ts';
import { remember } from '../services/storage.ts';
import EmptyState from '../ui/EmptyState.vue';
import { useObserved } from '../ui/observed.ts';
import SlottedText from '../ui/SlottedText.vue';
import { useTitle } from '../ui/title.ts';
import { SLOT, typeset } from '../ui/words.ts';
import LiveTable from './LiveTable.vue';
import NotifySwitch from './NotifySwitch.vue';
import RoomLink from './RoomLink.vue';
import { CLIENT, isHosting, lastName, seatStorage, setTabToken, turnNotifications } from './rooms.ts';
import { useWaking } from './waking.ts';

/** A live room, from its invitation to its last rematch. Opening it takes no seat, as chat apps open links too. */
const { address, tickets, event } = defineProps<{
  address: RoomAddress;
  tickets: readonly Ticket[];
  /** The event around this room, if that is on the screen too. The slot leads back to it. */
  event?: EventView;
}>();
const emit = defineEmits<{ return: [ticket: Ticket] }>();

const room = LiveRoom.enter(address, CLIENT);
const flush = keepRoom(room, CLIENT.games, seatStorage);
const snapshot = useObserved(room);
const state = computed(() => snapshot.value.state);

useWaking(room);
onScopeDispose(() => room.close());

const unstored = ref<string>();
/** Whether the game's end has been stored, so that its replay and review can be opened. */
const isStored = ref(false);
watch(state, async (now) => {
  const stored = await flush();
  unstored.value = stored.ok ? undefined : stored.error.message;
  isStored.value = now?.status.over === true && now.seat !== undefined && unstored.value === undefined;
  const own = chooseSeat(tickets);
  if (own && now && now.seat === undefined && !now.occupants.includes(null)) emit('return', own);
});
const warning = computed(() => describeTrouble(snapshot.value) ?? unstored.value);

const game = computed(() => games.find(({ id }) => id === state.value?.game));
const screens = shallowRef<GameScreens>();
watch(game, async (now) => (screens.value = (await now?.load().catch(() => notifyLoadFailure()))?.screens));

/** While an event's round is played, its finished games are neither reviewed nor commented on. */
const allowsReview = computed(() => !state.value?.event || event?.allowsReview === true);

const host = computed(() => {
  const name = state.value?.occupants.find((occupant) => occupant && !occupant.level)?.name ?? '';
  return name === '' ? t('A friend') : name;
});
const isWatchingHost = computed(() => state.value?.seat === undefined && isHosting(address.code));
const terms = computed(
  () => game.value && state.value && describeTerms(game.value, state.value, isWatchingHost.value),
);

const router = useRouter();
// A seat at an event's board leads to the event, so that its later rounds open too.
watch(state, async (now) => {
  if (event || !now?.event || now.seat === undefined) return;
  await router.replace(`/event/${formatRoomCode(now.event.code)}?seat=${room.token}`);
});

const isCancelling = ref(false);
const cancel = (): void => void (isCancelling.value = room.cancel().ok);
watch(
  () => snapshot.value.connection,
  async (connection) => {
    if (connection === 'closed' && isCancelling.value) await flush().then(() => router.replace('/'));
  },
);

const name = ref(lastName());
const parsedName = computed(() => parseName(name.value));
function sit(): void {
  if (!parsedName.value.ok || snapshot.value.isSending) return;
  remember('name', parsedName.value.value);
  setTabToken(address.code, room.token);
  room.sit(parsedName.value.value);
}

const title = computed(() => typeset(game.value ? t(game.value.title) : t('Live game')));
useTitle(() => (isOwnTurn(snapshot.value) ? `● ${t('Your move')} · ${title.value}` : title.value));
</script>

<template>
  <EmptyState
    v-if="snapshot.problem && !isCancelling"
    heading="h1"
    :title="t('This game cannot be opened')"
    :text="snapshot.problem.message"
  />
  <template v-else-if="state && snapshot.table && snapshot.panel">
    <LiveTable
      v-if="screens"
      :key="`${state.round} ${state.seat}`"
      v-bind="{ room, state, warning }"
      :is-stored="isStored && allowsReview"
      :screens="allowsReview ? screens : { ...screens, coach: undefined }"
      :table="snapshot.table"
      :panel="snapshot.panel"
    >
      <slot :is-over="state.status.over" />
    </LiveTable>
  </template>
  <div v-else class="page narrow lobby">
    <h1>{{ title }}</h1>
    <p v-if="warning" class="advice" role="alert">{{ warning }}</p>
    <p v-if="!state" class="muted" role="status">{{ t('Connecting…') }}</p>
    <section v-else-if="state.seat !== undefined || isWatchingHost" class="card padded stack">
      <h2>
        {{
          state.occupants.length > 2 || isWatchingHost ? t('Waiting for friends') : t('Waiting for a friend')
        }}
      </h2>
      <p v-if="state.occupants.length > 2 || isWatchingHost" role="status">{{ describeWait(state) }}</p>
      <p class="muted">{{ t('{terms}. Send the link, or read out the code.', { terms: terms ?? '' }) }}</p>
      <p class="room-code" data-testid="room-code">{{ formatRoomCode(state.code) }}</p>
      <RoomLink :label="t('Invitation link')" :link="room.link" />
      <NotifySwitch v-if="turnNotifications && !isWatchingHost" :notifications="turnNotifications" />
      <button v-if="!isWatchingHost" type="button" class="button quiet" @click="cancel">
        {{ t('Cancel the invitation') }}
      </button>
    </section>
    <form v-else class="card padded stack" @submit.prevent="sit">
      <h2>
        <SlottedText :text="t('{name} invites you to play', { name: SLOT })"
          ><bdi>{{ host }}</bdi></SlottedText
        >
      </h2>
      <p class="muted">{{ terms }}</p>
      <input
        v-model="name"
        class="field"
        :aria-label="t('Your name')"
        :placeholder="t('Your name')"
        autocomplete="nickname"
      />
      <p v-if="!parsedName.ok" class="problem" role="alert">{{ parsedName.error.message }}</p>
      <button class="button primary">{{ t('Join the game') }}</button>
      <button
        v-for="ticket in tickets"
        :key="ticket.id"
        type="button"
        class="button"
        @click="emit('return', ticket)"
      >
        {{ t('It is my invitation: go back to it') }}
      </button>
    </form>
  </div>
</template>

<style scoped>
.lobby {
  max-width: 32rem;
}

.room-code {
  font: 600 clamp(1.5rem, 9vw, 2.25rem) var(--font-text);
  letter-spacing: 0.08em;
  text-align: center;
}
</style>
