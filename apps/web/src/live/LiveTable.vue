<script setup lang="ts">
import { t, type Table } from '@parlour/engine';
import { saveOfRoom, type LiveRoom, type RoomAction, type RoomPanel, type RoomState } from '@parlour/online';
import { computed, h, provide, ref, watch, type VNode } from 'vue';
import type { GameScreens } from '../games/types.ts';
import { announce } from '../services/announcer.ts';
import AfterGame from '../table/AfterGame.vue';
import GameTable from '../table/GameTable.vue';
import AppIcon from '../ui/AppIcon.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { DIALOG_BANNER } from '../ui/dialog-banner.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import ToolButton from '../ui/ToolButton.vue';
import RoomBanner from './RoomBanner.vue';
import RoomLink from './RoomLink.vue';
import WatcherSteps from './WatcherSteps.vue';

/** One game of a live room. The slot follows the status, and the result. */
const { room, state, panel, warning, isStored } = defineProps<{
  room: LiveRoom;
  state: RoomState;
  table: Table;
  panel: RoomPanel;
  screens: GameScreens;
  warning: string | undefined;
  isStored: boolean;
}>();

const Banner = (): VNode => h(RoomBanner, { room, offer: panel.offer, warning });
provide(DIALOG_BANNER, Banner);
watch(
  () => panel.offer?.text ?? panel.notice,
  (text) => text && announce(text),
);

const rematch = computed(() => panel.actions.find(({ id }) => id === 'rematch'));
const tools = computed(() => panel.actions.filter(({ id }) => id !== 'rematch'));
const confirmingId = ref<RoomAction['id']>();
/** The question closes by itself once its action is no longer possible. */
const confirming = computed(() => tools.value.find(({ id }) => id === confirmingId.value));
watch(confirming, (action) => (confirmingId.value = action?.id));

function press(action: RoomAction): void {
  if (action.confirmation) confirmingId.value = action.id;
  else room.perform(action);
}

const save = computed(() => (isStored ? saveOfRoom(room) : undefined));
const sharing = ref<'watchers' | 'seat'>();
</script>

<template>
  <GameTable
    :id="`${state.code}-${state.round}`"
    :table="table"
    :screens="screens"
    :away="panel.away.map(({ seat }) => seat)"
  >
    <template #head>
      <p v-if="panel.watching || panel.score" class="muted small">
        {{ panel.watching }} {{ panel.score && t('Score: {score}', { score: panel.score }) }}
      </p>
      <Banner />
    </template>
    <template #notice>
      <WatcherSteps v-if="panel.steps.length > 0" :room="room" :steps="panel.steps" />
      <p v-if="panel.notice && !state.status.over" class="advice">{{ panel.notice }}</p>
      <slot v-if="!state.status.over" />
    </template>
    <template #tools>
      <ToolButton
        v-for="action in tools"
        :key="action.id"
        :icon="action.id === 'draw' ? 'equal' : 'close'"
        :label="action.label"
        @press="press(action)"
      />
      <ConfirmDialog
        v-if="confirming?.confirmation"
        :title="confirming.confirmation.question"
        :text="confirming.confirmation.consequence"
        :actions="[confirming.label]"
        @confirm="room.perform(confirming)"
        @close="confirmingId = undefined"
      />
      <ToolButton icon="share" :label="t('Share')" @press="sharing = 'watchers'" />
      <ModalDialog
        v-if="sharing"
        :title="sharing === 'seat' ? t('Move your seat') : t('Share this game')"
        @close="sharing = undefined"
      >
        <template v-if="sharing === 'seat'">
          <p class="muted">
            {{
              t('Open this on another device of yours. Keep it to yourself: whoever has it can play for you.')
            }}
          </p>
          <RoomLink :label="t('Link to your seat')" :link="room.seatLink" />
        </template>
        <template v-else>
          <p class="muted">{{ t('Anyone with this link can watch.') }}</p>
          <RoomLink :label="t('Link for watchers')" :link="room.link" />
          <button
            v-if="state.seat !== undefined"
            type="button"
            class="button quiet small"
            @click="sharing = 'seat'"
          >
            {{ t('Move my seat to another device') }}
          </button>
        </template>
      </ModalDialog>
    </template>
    <template v-if="state.seat !== undefined || state.event" #after>
      <slot />
      <p v-if="panel.notice" class="advice" role="status">{{ panel.notice }}</p>
      <button v-if="rematch" type="button" class="button primary" @click="room.perform(rematch)">
        <AppIcon name="turn" />{{ rematch.label }}
      </button>
      <AfterGame v-if="save" :save="save"><span hidden /></AfterGame>
    </template>
  </GameTable>
</template>
