<script setup lang="ts">
import { resized } from '@parlour/client';
import { invitationFields, readInvitation, usualSeats, withSeat } from '@parlour/client/live';
import { t, type OptionValues } from '@parlour/engine';
import { keepRoom, LiveRoom } from '@parlour/online';
import { describeTrouble, formatRoomCode, ME, OPEN } from '@parlour/online/internal';
import { computed, onScopeDispose, ref, watch } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { gameOf, games } from '../games/installed.ts';
import ClockField from '../pages/parts/ClockField.vue';
import HouseRules from '../pages/parts/HouseRules.vue';
import SeatCountField from '../pages/parts/SeatCountField.vue';
import { remember } from '../services/storage.ts';
import AppIcon from '../ui/AppIcon.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { useTitle } from '../ui/title.ts';
import { shortTitle } from '../ui/words.ts';
import InvitedSeat from './InvitedSeat.vue';
import { CLIENT, lastName, noteHosting, seatStorage, setTabToken } from './rooms.ts';

const { server } = defineProps<{ server: string }>();
const router = useRouter();
useTitle(() => t('Play a friend live'));

const id = ref(invitationFields(games, router.currentRoute.value.query.game).game.default);
const fields = computed(() => invitationFields(games, id.value));
const game = computed(() => gameOf(id.value));
const name = ref(lastName());
const seats = ref(usualSeats(game.value));
const time = ref('');
const isBalanced = ref(false);
const options = ref<OptionValues>({});
watch(game, (now) => {
  [options.value, isBalanced.value, seats.value] = [{}, false, usualSeats(now)];
});

const problem = ref('');
let opening: LiveRoom | undefined;
onScopeDispose(() => opening?.close());

async function invite(): Promise<void> {
  const invitation = await readInvitation(games, {
    game: id.value,
    name: name.value,
    seats: seats.value,
    time: time.value,
    options: options.value,
    balanced: isBalanced.value,
  });
  if (opening) return;
  problem.value = invitation.ok ? '' : invitation.error.message;
  if (!invitation.ok) return;
  const { setup, name: host } = invitation.value;
  remember('name', host);
  const room = (opening = LiveRoom.open(server, setup, host, CLIENT));
  const flush = keepRoom(room, CLIENT.games, seatStorage);
  const answer = await room.until(
    ({ connection, refusal }) => connection !== 'connecting' || refusal !== undefined,
  );
  await flush();
  room.close();
  opening = undefined;
  problem.value = describeTrouble(answer) ?? '';
  if (!answer.state) return;
  setTabToken(answer.state.code, room.token);
  noteHosting(answer.state.code);
  await router.replace(`/live/${formatRoomCode(answer.state.code)}`);
}
</script>

<template>
  <div class="page narrow invite">
    <h1>{{ t('Play a friend live') }}</h1>
    <form class="card padded stack" @submit.prevent="invite">
      <ChoiceGroup
        v-model="id"
        :label="fields.game.label"
        :choices="fields.game.choices"
        :name-of="(each) => shortTitle(gameOf(each))"
      />
      <label class="stack name"
        ><span class="label">{{ fields.name.label }}</span
        ><input v-model="name" class="field" :placeholder="t('Optional')" autocomplete="nickname"
      /></label>
      <SeatCountField
        :game="game"
        :model-value="seats.length"
        @update:model-value="seats = resized(seats, $event, OPEN)"
      />
      <InvitedSeat
        v-for="(who, seat) in seats"
        :key="`${id} ${seat}`"
        :model-value="who"
        :game="game"
        :role="t(game.seats[seat] ?? '')"
        @update:model-value="seats = withSeat(seats, seat, $event)"
      />
      <p v-if="!seats.includes(ME)" class="muted small">{{ t('You have no seat, so you will watch.') }}</p>
      <ClockField v-model="time" offers-days />
      <HouseRules v-model:options="options" v-model:balanced="isBalanced" :game="game" />

      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <button class="button primary">{{ t('Get an invitation') }}</button>
    </form>
    <RouterLink class="button quiet" to="/open"
      ><AppIcon name="link" />{{ t('I have a friend’s code') }}</RouterLink
    >
  </div>
</template>

<style scoped>
.invite {
  max-width: 36rem;
}

.name {
  gap: var(--space-2);
}
</style>
