<script setup lang="ts">
import { readOptions } from '@parlour/client';
import { ok, parseName, parseTimeControl, resolveOptions } from '@parlour/engine';
import type { OptionValues, Result } from '@parlour/engine';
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
import { CLIENT, keeping, lastName, setTabToken } from './rooms.ts';

const LIVE_GAMES = games
  .filter(({ seats }) => seats.length > 1)
  .map((each) => each.id)
  .reverse();

const { server } = defineProps<{ server: string }>();
const router = useRouter();
useTitle(() => 'Play a friend live');

const id = ref(
  LIVE_GAMES.find((each) => each === router.currentRoute.value.query.game) ?? LIVE_GAMES[0] ?? '',
);
const game = computed(() => gameOf(id.value));
const name = ref(lastName());
const side = ref('first');
const time = ref('');
const isBalanced = ref(false);
const options = ref<OptionValues>({});
watch(id, () => ([options.value, isBalanced.value] = [{}, false]));

const problem = ref('');
let opening: LiveRoom | undefined;
onScopeDispose(() => opening?.close());

function open(read: Result<OptionValues>): Result<LiveRoom> {
  const host = parseName(name.value);
  if (!host.ok) return host;
  const rules = read.ok ? resolveOptions(game.value, read.value) : read;
  if (!rules.ok) return rules;
  const clock = time.value.trim() ? parseTimeControl(time.value) : ok(undefined);
  if (!clock.ok) return clock;
  remember('name', host.value);
  const setup = {
    game: id.value,
    options: rules.value,
    seat: Number(side.value === 'second'),
    time: clock.value,
    balanced: isBalanced.value,
  };
  return ok(LiveRoom.open(server, setup, host.value, CLIENT));
}

async function invite(): Promise<void> {
  const read = await readOptions(game.value, options.value);
  if (opening) return;
  const opened = open(read);
  problem.value = opened.ok ? '' : opened.error.message;
  if (!opened.ok) return;
  const room = (opening = opened.value);
  const flush = keepRoom(room, CLIENT.games, keeping);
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
      <ChoiceGroup v-model="id" label="Game" :choices="LIVE_GAMES" />
      <label class="stack name"
        ><span class="label">Your name</span
        ><input v-model="name" class="field" placeholder="Optional" autocomplete="nickname"
      /></label>
      <ChoiceGroup v-model="side" label="You move" :choices="['first', 'second']" />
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
