<script setup lang="ts">
import type { Table } from '@parlour/engine';
import {
  awaySeats,
  describeDeclined,
  describeOffer,
  describeScore,
  saveOfRoom,
  type LiveRoom,
  type RoomState,
} from '@parlour/online';
import { computed, ref, watch } from 'vue';
import type { GameScreens } from '../games/types.ts';
import { announce } from '../services/announcer.ts';
import AfterGame from '../table/AfterGame.vue';
import GameTable from '../table/GameTable.vue';
import AppIcon from '../ui/AppIcon.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import ToolButton from '../ui/ToolButton.vue';
import RoomLink from './RoomLink.vue';

/** One game of a live room. */
const { room, state, table, isStored } = defineProps<{
  room: LiveRoom;
  state: RoomState;
  table: Table;
  screens: GameScreens;
  warning: string | undefined;
  isStored: boolean;
}>();

const offer = computed(() => describeOffer(table.game, state));
const declined = computed(() => describeDeclined(state));
watch(
  () => offer.value?.text ?? declined.value,
  (text) => text && announce(text),
);
const score = computed(() => describeScore(table.game, state));
const save = computed(() => (isStored ? saveOfRoom(room) : undefined));
const sharing = ref<'watchers' | 'seat'>();
</script>

<template>
  <GameTable
    :id="`${state.code}-${state.round}`"
    :table="table"
    :screens="screens"
    :warning="warning"
    :away="awaySeats(state)"
  >
    <template #head>
      <p v-if="score || state.seat === undefined" class="muted small">
        {{ score ? `Score: ${score}` : 'You are watching.' }}
      </p>
    </template>
    <template #notice>
      <div v-if="offer && !state.status.over" class="advice row spread">
        <p>{{ offer.text }}</p>
        <span class="row">
          <button
            v-if="offer.needsAnswer"
            type="button"
            class="button primary"
            @click="room.offer('takeback')"
          >
            Accept
          </button>
          <button type="button" class="button" @click="room.decline()">
            {{ offer.needsAnswer ? 'Decline' : 'Never mind' }}
          </button>
        </span>
      </div>
      <p v-else-if="declined && !state.status.over" class="advice">{{ declined }}</p>
    </template>
    <template #tools>
      <ToolButton icon="share" label="Share" @press="sharing = 'watchers'" />
      <ModalDialog
        v-if="sharing"
        :title="sharing === 'seat' ? 'Move your seat' : 'Share this game'"
        @close="sharing = undefined"
      >
        <template v-if="sharing === 'seat'">
          <p class="muted">
            Open this on another device of yours. Keep it to yourself: whoever has it can play for you.
          </p>
          <RoomLink label="Link to your seat" :link="room.seatLink" />
        </template>
        <template v-else>
          <p class="muted">Anyone with this link can watch.</p>
          <RoomLink label="Link for watchers" :link="room.link" />
          <button
            v-if="state.seat !== undefined"
            type="button"
            class="button quiet small"
            @click="sharing = 'seat'"
          >
            Move my seat to another device
          </button>
        </template>
      </ModalDialog>
    </template>
    <template v-if="state.seat !== undefined" #after>
      <p v-if="warning ?? offer ?? declined" class="advice" role="status">
        {{ warning ?? offer?.text ?? declined }}
      </p>
      <div class="row rematch">
        <button
          v-if="offer ? offer.needsAnswer : !declined"
          type="button"
          class="button primary"
          @click="room.offer('rematch')"
        >
          <AppIcon name="turn" />{{ offer ? 'Accept' : 'Rematch' }}
        </button>
        <button v-if="offer" type="button" class="button" @click="room.decline()">
          {{ offer.needsAnswer ? 'Decline' : 'Never mind' }}
        </button>
      </div>
      <AfterGame v-if="save" :save="save"><span hidden /></AfterGame>
    </template>
  </GameTable>
</template>

<style scoped>
.rematch > * {
  flex: 1;
}
</style>
