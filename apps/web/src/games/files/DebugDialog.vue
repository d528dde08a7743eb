<script setup lang="ts">
import { markDebugged, momentsFor, viewersOf } from '@parlour/client/game-file';
import { t, type Session } from '@parlour/engine';
import { computed, ref } from 'vue';
import StepControls from '../../table/StepControls.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import type { GameScreens } from '../types.ts';

/** Steps through a game file's moves so far, as any seat saw them. */
const { session } = defineProps<{ session: Session; screens: GameScreens }>();
const { match, players } = session;
markDebugged(session);
const viewers = viewersOf(match, players);
const chosen = ref('0');
const step = ref(match.ply);
const moments = computed(() => momentsFor(match, players, viewers[Number(chosen.value)]?.viewer ?? 0));
const shown = computed(() => moments.value[step.value] ?? moments.value[0]);
</script>

<template>
  <ModalDialog :title="t('Debug')">
    <ChoiceGroup
      v-model="chosen"
      :label="t('Seen by')"
      :choices="Object.keys(viewers)"
      :name-of="(place) => viewers[Number(place)]?.label ?? ''"
    />
    <div class="board"><component :is="screens.table" :frame="shown.moment" /></div>
    <p class="small" role="status"><b>{{ shown.caption }}</b> {{ shown.news }}</p>
    <StepControls v-model="step" :last="match.ply" />
    <pre class="small">{{ shown.data.join('\n') }}</pre>
  </ModalDialog>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-self: center;
  width: min(100%, 45dvh);
  container-type: inline-size;
}

pre {
  margin: 0;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
