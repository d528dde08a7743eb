<script setup lang="ts">
import type { Summary } from '@parlour/engine';
import { useId, type Component } from 'vue';
import type { Frame, GameScreens } from '../games/types.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import { typeset } from '../ui/words.ts';

defineProps<{ summary: Summary; art: Component; frame: Frame; screens: GameScreens }>();
const detailId = useId();
</script>

<template>
  <ModalDialog :title="summary.headline" :aria-describedby="detailId" class="result" is-read-first>
    <template #above>
      <div class="felt emblem" :class="{ won: summary.verdict !== 'loss' }">
        <component :is="art" />
      </div>
    </template>
    <p :id="detailId" class="muted detail">{{ typeset(summary.detail) }}</p>
    <component :is="screens.coach" v-if="screens.coach" :frame="frame" />
    <slot />
  </ModalDialog>
</template>

<style scoped>
.result :deep(h2) {
  padding: 0;
  font-size: 2rem;
  text-align: center;
}

.emblem {
  display: grid;
  align-content: center;
  justify-self: center;
  width: 6rem;
  height: 6rem;
  overflow: hidden;
  border-radius: 50%;
}

.won {
  outline: 3px solid var(--brass);
  outline-offset: 3px;
}

.detail {
  margin-top: calc(var(--space-3) * -1);
  text-align: center;
}

@media (height < 30rem) {
  .emblem {
    display: none;
  }
}
</style>
