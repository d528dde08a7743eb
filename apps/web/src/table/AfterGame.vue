<script setup lang="ts">
import { choicesOf, rematchOf, strongerLevel } from '@parlour/ai';
import { rematchIsLive } from '@parlour/client';
import { games } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { webGames } from '../games/registry.ts';
import { liveServer } from '../live/server.ts';
import { startRematch } from '../services/dealer.ts';
import { offeredChoices, rememberChoices } from '../services/new-game.ts';
import AppIcon from '../ui/AppIcon.vue';

/** What to do once a game is over. The slot takes the place of the Rematch button. */
const { save } = defineProps<{ save: Save }>();
const router = useRouter();

const stronger = computed(() => strongerLevel(save));

function playAgain(level?: string): void {
  const { opening } = offeredChoices(save.game);
  if (level) rememberChoices(save.game, choicesOf({ ...rematchOf(save, level), opening }));
  void startRematch(router, save, level);
}
</script>

<template>
  <div class="after-game">
    <button v-if="stronger" type="button" class="button primary nudge" @click="playAgain(stronger.id)">
      Move up to {{ stronger.id }}<AppIcon name="forward" />
    </button>
    <slot
      ><RouterLink
        v-if="liveServer && rematchIsLive(games[save.game], save)"
        class="button primary"
        :to="`/invite?game=${save.game}`"
        ><AppIcon name="turn" />Rematch live</RouterLink
      ><button
        v-else-if="save.seats.length > 1"
        type="button"
        class="button"
        :class="{ primary: !stronger }"
        @click="playAgain()"
      >
        <AppIcon name="turn" />Rematch
      </button></slot
    >
    <RouterLink
      v-for="{ label, icon, to } in webGames[save.game].afterGame"
      :key="label"
      class="button"
      :to="to(save)"
    >
      <AppIcon :name="icon" />{{ label }}
    </RouterLink>
    <RouterLink class="button" :to="`/replay/${save.id}`"><AppIcon name="play" />Replay</RouterLink>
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
