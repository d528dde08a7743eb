<script setup lang="ts">
import { invitationFields, readInvitation } from '@parlour/client/live';
import type { OptionValues } from '@parlour/engine';
import { describeTrouble, formatRoomCode, keepRoom, LiveRoom } from '@parlour/online';
import { computed, onScopeDispose, ref, watch } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { gameOf, games } from '../games/installed.ts';
import ClockField from '../pages/parts/ClockField.vue';
import HouseRules from '../pages/parts/HouseRules.vue';
import { remember } from '../services/storage.ts';
import AppIcon from '../ui/AppIcon.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { useTitle } from '../ui/title.ts';
import { CLIENT, lastName, seatStorage, setTabToken } from './rooms.ts';

const { server } = defineProps<{ server: string }>();
const router = useRouter();
useTitle(() => 'Play a friend live');

const id = ref(invitationFields(games, router.currentRoute.value.query.game).game.default);
const fields = computed(() => invitationFields(games, id.value));
const game = computed(() => gameOf(id.value));
const name = ref(lastName());
const side = ref(fields.value.side.default);
const time = ref('');
const isBalanced = ref(false);
const options = ref<OptionValues>({});
watch(fields, ({ side: { choices, default: usual } }) => {
  [options.value, isBalanced.value] = [{}, false];
  if (!choices.includes(side.value)) side.value = usual;
});

const problem = ref('');
let opening: LiveRoom | undefined;
onScopeDispose(() => opening?.close());

async function invite(): Promise<void> {
  const invitation = await readInvitation(games, {
    game: id.value,
    name: name.value,
    side: side.value,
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
  await router.replace(`/live/${formatRoomCode(answer.state.code)}`);
}
</script>

<template>
  <div class="page narrow invite">
    <h1>Play a friend live</h1>
    <form class="card padded stack" @submit.prevent="invite">
      <ChoiceGroup v-model="id" :label="fields.game.label" :choices="fields.game.choices" />
      <label class="stack name"
        ><span class="label">{{ fields.name.label }}</span
        ><input v-model="name" class="field" placeholder="Optional" autocomplete="nickname"
      /></label>
      <ChoiceGroup v-model="side" :label="fields.side.label" :choices="fields.side.choices" />
      <ClockField v-model="time" />
      <HouseRules v-model:options="options" v-model:balanced="isBalanced" :game="game" />

      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <button class="button primary">Get an invitation</button>
    </form>
    <RouterLink class="button quiet" to="/open"><AppIcon name="link" />I have a friend’s code</RouterLink>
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
