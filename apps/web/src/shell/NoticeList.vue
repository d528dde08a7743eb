<script setup lang="ts">
import { t } from '@parlour/engine';
import { dismiss, notices } from '../services/notices.ts';
import AppIcon from '../ui/AppIcon.vue';
</script>

<template>
  <div class="notices">
    <div v-for="{ topic, text, action } in notices" :key="topic" class="card notice" role="alert">
      <p class="small">{{ text }}</p>
      <button v-if="action" type="button" class="button" @click="(dismiss(topic), action.run())">
        {{ action.label }}
      </button>
      <button type="button" class="button quiet icon-only" :aria-label="t('Dismiss')" @click="dismiss(topic)">
        <AppIcon name="close" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 10;
  inset: var(--space-1) var(--space-2) auto;
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  pointer-events: none;
}

.notice {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  max-width: 36rem;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  border-color: var(--advice);
  background: var(--advice-wash);
  box-shadow: var(--shadow-high);
  pointer-events: auto;
}

.button {
  flex: none;
}
</style>
