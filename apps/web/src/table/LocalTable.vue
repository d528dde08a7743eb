<script setup lang="ts">
import { ratingNews, Sharing } from '@parlour/client';
import { t } from '@parlour/engine';
import type { OpenGame } from '@parlour/engine/saves';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { startRematch } from '../services/dealer.ts';
import { library } from '../services/library.ts';
import { gameOf } from '../games/installed.ts';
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
const { debugTool } = gameOf(session.game.id);
const router = useRouter();
useTitle(() => typeset(t(session.game.title)));

const stored = useObserved(autosave);
const isSharing = ref(false);
const sharing = new Sharing(open);
const link = useObserved(sharing);

const rating = ref<string>();
watch(
  () => stored.value.save.outcome !== null,
  async () => {
    const { save } = stored.value;
    rating.value = undefined;
    rating.value = await ratingNews(gameOf(save.game), save, library);
  },
  { immediate: true },
);
</script>

<template>
  <GameTable
    :id="stored.save.id"
    :table="session"
    :screens="screens"
    :warning="stored.warning"
    :undo-question="link.undoQuestion"
    @keep="autosave.storeNow()"
    @rematch="startRematch(router, stored.save)"
  >
    <template #status>
      <button
        v-if="link.waiting.length > 0 && !link.owesResult"
        type="button"
        class="button primary"
        @click="isSharing = true"
      >
        {{ t('Send the link') }}
      </button>
    </template>
    <template #tools>
      <ToolButton icon="share" :label="t('Share')" @press="isSharing = true" />
      <component :is="debugTool" v-if="debugTool" :session="session" :screens="screens" />
      <ShareDialog
        v-if="isSharing"
        :game="session.game"
        :save="stored.save"
        :own="screens.share"
        :sharing="sharing"
        :can-take-back="link.canTakeBack"
        @close="isSharing = false"
      />
    </template>
    <template #after>
      <p v-if="rating" class="small muted rating" role="status">{{ rating }}</p>
      <AfterGame :save="stored.save"
        ><template v-if="link.owesResult" #default
          ><button type="button" class="button primary" @click="isSharing = true">
            {{ t('Send the last link') }}
          </button></template
        ></AfterGame
      >
    </template>
  </GameTable>
</template>

<style scoped>
.rating {
  text-align: center;
}
</style>
