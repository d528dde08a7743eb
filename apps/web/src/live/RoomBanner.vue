<script setup lang="ts">
import type { LiveRoom, RoomPanel } from '@parlour/online';
import { typeset } from '../ui/words.ts';

/** What must be seen at once: trouble with the connection, and the open offer. It never moves the board. */
defineProps<{ room: LiveRoom; offer: RoomPanel['offer']; warning: string | undefined }>();
</script>

<template>
  <div v-if="offer || warning" class="room-banner">
    <p v-if="warning" class="advice" role="alert">{{ typeset(warning) }}</p>
    <div v-if="offer" class="advice offer">
      <p>{{ typeset(offer.text) }}</p>
      <button
        v-for="action in offer.actions"
        :key="`${action.id} ${action.offer?.id}`"
        type="button"
        class="button"
        :class="{ primary: action.id === 'accept' }"
        @click="room.perform(action)"
      >
        {{ action.label }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.room-banner {
  display: grid;
  gap: var(--space-1);
}

.offer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

.offer p {
  flex: 1 1 6rem;
  overflow-wrap: anywhere;
}

dialog .room-banner {
  position: sticky;
  bottom: var(--space-2);
}

/* On an upright screen it floats, as anything that is added above the board would push it down. */
@media (orientation: portrait) {
  .room-banner:not(dialog *) {
    position: fixed;
    inset: auto var(--space-2) max(var(--space-2), env(safe-area-inset-bottom));
    z-index: 5;
    max-width: 32rem;
    margin-inline: auto;
    pointer-events: none;
  }

  .advice {
    box-shadow: var(--shadow);
  }

  .offer {
    pointer-events: auto;
  }

  /* The last of the page can still be scrolled clear of it. */
  :global(main:has(.room-banner)) {
    padding-bottom: 8rem;
  }
}
</style>
