<script setup lang="ts">
import { onMounted, ref } from 'vue';
import { useSecondTap } from './second-tap.ts';

/**
 * The board beside a panel, or between its two parts on an upright screen. The default slot is the stage: it is
 * a container, and `--room` is the height that it may fill without scrolling.
 */
const { aspect = 1 } = defineProps<{ title: string; aspect?: number }>();

// The board comes first and the panel a moment later, so that opening a screen is two short tasks, not a long one.
const showsPanel = ref(false);
onMounted(() => setTimeout(() => (showsPanel.value = true)));
useSecondTap();
</script>

<template>
  <div class="table-layout" :style="{ '--aspect': aspect }">
    <div class="head">
      <h1>{{ title }}</h1>
      <slot name="head" />
    </div>
    <div class="stage"><slot /></div>
    <div v-if="showsPanel" class="panel"><slot name="panel" /></div>
  </div>
</template>

<style scoped>
.table-layout {
  --room: max(19rem, 100svh - var(--header) - 11.25rem);

  display: grid;
  grid-template-columns: minmax(0, var(--room));
  justify-content: center;
  gap: var(--space-2);
  max-width: var(--page-width);
  margin-inline: auto;
  padding: 0 var(--gutter) var(--space-4);
}

.stage :deep([data-tapped]) {
  z-index: 2;
  border-radius: min(14%, var(--radius));
  outline: 4px solid var(--brass);
  outline-offset: -2px;
  box-shadow:
    0 0 0 4px var(--ebony),
    inset 0 0 0 4px var(--ebony);
}

.head,
.panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
}

.stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  container-type: inline-size;
}

@media (orientation: portrait) or (height < 30rem) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
    font-size: 1rem;
  }
}

@media (orientation: landscape) {
  .table-layout {
    --room: min(100svh - var(--header) - 2rem, 58rem);
    --panel: clamp(17rem, 26vw, 21rem);

    grid-template:
      'stage head' auto 'stage panel' minmax(0, 1fr) / minmax(0, calc(var(--room) * var(--aspect)))
      var(--panel);
    gap: var(--space-3) clamp(1rem, 2.5vw, 2.5rem);
    height: calc(var(--room) + var(--space-2));
    padding-block: var(--space-2) 0;
  }

  .head {
    grid-area: head;
    gap: var(--space-3);
  }

  h1 {
    font-size: 1.75rem;
  }

  .stage {
    grid-area: stage;
  }

  .panel {
    grid-area: panel;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
}

@media (orientation: landscape) and (height < 30rem) {
  .table-layout {
    --room: calc(100svh - 1rem);
    --panel: minmax(14rem, 1fr);

    gap: var(--space-1) var(--space-3);
    padding-inline: var(--space-2);
  }

  .head {
    padding-top: calc(var(--header) - var(--space-2));
  }

  h1 {
    font-size: 1rem;
  }
}
</style>
