<script setup lang="ts">
import { t } from '@parlour/engine';
import { ref, watch } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { preferences } from '../services/preferences.ts';
import AppIcon from '../ui/AppIcon.vue';
import SettingsDialog from './SettingsDialog.vue';

/** A compact header gives its height to the board when a phone lies on its side. */
defineProps<{ compact: boolean }>();

const route = useRoute();
const showsSettings = ref(false);
watch(
  () => route.path,
  () => (showsSettings.value = false),
);
</script>

<template>
  <header :class="{ compact }">
    <RouterLink class="brand" to="/" :aria-label="t('Parlour, home')">
      <img src="/icon.svg" alt="" width="28" height="28" /><span>Parlour</span>
    </RouterLink>
    <nav :aria-label="t('Your games')">
      <RouterLink class="button quiet" to="/history"
        ><AppIcon name="clock" /><span>{{ t('History') }}</span></RouterLink
      >
      <RouterLink class="button quiet" to="/statistics"
        ><AppIcon name="chart" /><span>{{ t('Statistics') }}</span></RouterLink
      >
    </nav>
    <button
      type="button"
      class="button quiet icon-only"
      :aria-label="t('Mute')"
      :title="preferences.sound ? t('Mute') : t('Unmute')"
      :aria-pressed="!preferences.sound"
      @click="preferences.sound = !preferences.sound"
    >
      <AppIcon :name="preferences.sound ? 'sound' : 'muted'" />
    </button>
    <button
      type="button"
      class="button quiet icon-only"
      :aria-label="t('Settings')"
      :title="t('Settings')"
      @click="showsSettings = true"
    >
      <AppIcon name="sliders" />
    </button>
    <SettingsDialog v-if="showsSettings" @close="showsSettings = false" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  max-width: var(--page-width);
  height: var(--header);
  margin-inline: auto;
  padding-inline: max(var(--gutter), var(--space-4)) max(var(--gutter) - var(--space-3), var(--space-1));
}

.brand {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  min-height: var(--control);
  margin-right: auto;
  color: inherit;
  font: 600 1.375rem var(--font-display);
  letter-spacing: -0.015em;
  text-decoration: none;
}

nav {
  display: flex;
}

nav .button[aria-current='page'] {
  background: var(--accent-wash);
  color: var(--ink);
}

@media (width < 36rem) {
  nav span {
    position: absolute;
    clip-path: inset(50%);
  }

  nav .button {
    position: relative;
    width: 2.5rem;
    overflow: hidden;
  }
}

@media (orientation: landscape) and (height < 30rem) {
  .compact {
    position: absolute;
    right: 0;
    width: 15rem;
    padding-inline: var(--space-2) 0;
  }

  .compact nav {
    display: none;
  }
}
</style>
