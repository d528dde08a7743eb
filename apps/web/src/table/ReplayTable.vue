<script setup lang="ts">
import { replay, t, type Match } from '@parlour/engine';
import { stopsOf } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import { computed, ref, watch } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { gameOf } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import { announce } from '../services/announcer.ts';
import { playSound } from '../services/sound.ts';
import { useQuery } from '../ui/address.ts';
import AppIcon from '../ui/AppIcon.vue';
import { useTitle } from '../ui/title.ts';
import { typeset } from '../ui/words.ts';
import MoveList from './MoveList.vue';
import PlayerPlates from './PlayerPlates.vue';
import ShareDialog from './ShareDialog.vue';
import StatusLine from './StatusLine.vue';
import StepControls from './StepControls.vue';
import TableLayout from './TableLayout.vue';

/** Steps through a finished game, with nothing hidden. */
const { save, match, screens } = defineProps<{ save: Save; match: Match; screens: GameScreens }>();
const route = useRoute();
const { game } = match;
const stops = stopsOf(replay(match, save.seats, save.held), save.clock?.times);
const final = (stops.at(-1) ?? stops[0]).moment;
const last = stops.length - 1;

const asked = Number(route.query.move);
const step = ref(asked in stops ? asked : last);
const stop = computed(() => stops[step.value] ?? stops[0]);
const frame = computed(() => stop.value.moment);
const stepOf = (ply: number): number => stops.findIndex(({ moment }) => moment.ply === ply);

watch(step, (now, before) => {
  announce(`${stop.value.caption} ${stop.value.news}`);
  if (now === before + 1)
    playSound(frame.value.log.at(-1)?.events.flatMap((event) => screens.sound(event)) ?? []);
});
useQuery(() => ({ move: step.value }));
useTitle(() => `${t('Replay')} · ${typeset(t(game.title))}`);
const sharing = ref(false);
</script>

<template>
  <TableLayout :title="typeset(t(game.title))" :aspect="screens.aspect" :data-ply="frame.ply">
    <template #head><PlayerPlates :frame="frame" :roles="game.seats" :screens="screens" /></template>
    <component :is="screens.table" :frame="frame" />
    <template #panel>
      <StatusLine :message="stop.caption" :note="stop.news" />
      <StepControls v-model="step" :last="last" />
      <component :is="screens.coach" v-if="screens.coach" :frame="final" :shown="frame" />
      <MoveList :reports="final.log" :current="frame.ply" @choose="step = stepOf($event)" />
      <div class="row links">
        <RouterLink
          v-for="{ label, icon, to } in gameOf(save.game).afterGame"
          :key="label"
          class="button primary"
          :to="to(save)"
        >
          <AppIcon :name="icon" />{{ t(label) }}
        </RouterLink>
        <button type="button" class="button" @click="sharing = true">
          <AppIcon name="share" />{{ t('Share') }}
        </button>
        <component :is="screens.tool" v-if="screens.tool" />
      </div>
      <ShareDialog
        v-if="sharing"
        :own="screens.share"
        :game="match.game"
        :save="save"
        @close="sharing = false"
      />
    </template>
  </TableLayout>
</template>

<style scoped>
.links .button {
  flex: 1;
}
</style>
