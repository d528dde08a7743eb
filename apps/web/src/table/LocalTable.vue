<script setup lang="ts">
import type { Seat } from '@parlour/engine';
import { friendsElsewhere, type OpenGame } from '@parlour/engine/saves';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { startRematch } from '../services/dealer.ts';
import type { GameScreens } from '../games/types.ts';
import { useObserved } from '../ui/observed.ts';
import { useTitle } from '../ui/title.ts';
import ToolButton from '../ui/ToolButton.vue';
import { typeset } from '../ui/words.ts';
import AfterGame from './AfterGame.vue';
import GameTable from './GameTable.vue';
import ShareDialog from './ShareDialog.vue';

/** A game that runs and is stored on this device. */
const { open } = defineProps<{ open: OpenGame; screens: GameScreens }>();
const { session, autosave } = open;
const router = useRouter();
useTitle(() => typeset(session.game.title));

const snapshot = useObserved(session);
const stored = useObserved(autosave);
const isSharing = ref(false);
const owesLink = computed(
  () => friendsElsewhere(stored.value.save).length > 0 && snapshot.value.phase !== 'turn',
);

function giveAway(seat: Seat): void {
  session.hold(snapshot.value.held.filter((each) => each !== seat));
  void autosave.storeNow();
}
</script>

<template>
  <GameTable
    :id="stored.save.id"
    :table="session"
    :screens="screens"
    :warning="stored.warning"
    @keep="autosave.storeNow()"
    @rematch="startRematch(router, stored.save)"
  >
    <template #status>
      <button v-if="owesLink" type="button" class="button primary" @click="isSharing = true">
        Send the link
      </button>
    </template>
    <template #tools>
      <ToolButton icon="share" label="Share" @press="isSharing = true" />
      <ShareDialog v-if="isSharing" :save="stored.save" @send="giveAway" @close="isSharing = false" />
    </template>
    <template #after><AfterGame :save="stored.save" /></template>
  </GameTable>
</template>
