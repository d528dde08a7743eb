<script setup lang="ts">
import { rematchIsLive, strongerLevel } from '@parlour/client';
import { t } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { gameOf } from '../games/installed.ts';
import { liveServer } from '../live/server.ts';
import { startRematch } from '../services/dealer.ts';
import AppIcon from '../ui/AppIcon.vue';

/** What to do once a game is over. The slot takes the place of the Rematch button. */
const { save } = defineProps<{ save: Save }>();
const router = useRouter();

const game = computed(() => gameOf(save.game));
const stronger = computed(() => strongerLevel(game.value, save));
const playAgain = (level?: string): void => void startRematch(router, save, level);
</script>

<template>
  <div class="after-game">
    <button v-if="stronger" type="button" class="button primary nudge" @click="playAgain(stronger.id)">
      {{ t('Move up to {level}', { level: levelName(stronger.id) }) }}<AppIcon name="forward" />
    </button>
    <slot
      ><RouterLink
        v-if="liveServer && rematchIsLive(game, save)"
        class="button primary"
        :to="`/invite?game=${save.game}`"
        ><AppIcon name="turn" />{{ t('Rematch live') }}</RouterLink
      ><button
        v-else-if="save.seats.length > 1"
        type="button"
        class="button"
        :class="{ primary: !stronger }"
        @click="playAgain()"
      >
        <AppIcon name="turn" />{{ t('Rematch') }}
      </button></slot
    >
    <RouterLink v-for="{ label, icon, to } in game.afterGame" :key="label" class="button" :to="to(save)">
      <AppIcon :name="icon" />{{ t(label) }}
    </RouterLink>
    <RouterLink class="button" :to="`/replay/${save.id}`"
      ><AppIcon name="play" />{{ t('Replay') }}</RouterLink
    >
  </div>
</template>

<style scoped>
.after-game {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.button {
  flex: 1 1 auto;
  gap: 0.35rem;
  padding-inline: var(--space-2);
}

.nudge {
  flex-basis: 100%;
}
</style>
