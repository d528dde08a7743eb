<script setup lang="ts">
import { t } from '@parlour/engine';
import { fleetOf, type BattleshipOptions, type Sea } from '@parlour/engine/battleship';
import { computed } from 'vue';
import { capitalised } from '../../ui/words.ts';
import ShipIcon from './art/ShipIcon.vue';

/** A fleet, with the ships that have been sunk struck through. */
const { options, sea } = defineProps<{ options: BattleshipOptions; sea: Sea; label: string }>();

const ships = computed(() =>
  fleetOf(options).map((kind, slot, fleet) => {
    const later = fleet.slice(slot + 1).filter(({ name }) => name === kind.name).length;
    return { kind, sunk: later >= sea.afloat.filter(({ name }) => name === kind.name).length };
  }),
);
</script>

<template>
  <div class="tally">
    <h3 class="eyebrow ellipsis">{{ label }}</h3>
    <ul :class="{ many: ships.length > 5 }">
      <li v-for="({ kind, sunk }, slot) in ships" :key="slot" :title="t(kind.name)">
        <ShipIcon :kind="kind" :sunk="sunk" />
        <span class="name muted">{{ capitalised(t(kind.name)) }}</span>
        <span class="visually-hidden">{{
          t(sunk ? '{length} long, sunk' : '{length} long, afloat', { length: kind.length })
        }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.tally {
  --berth: max(0.8rem, 4.4cqw);

  flex: 1;
  min-width: 0;
}

h3 {
  height: 1.25rem;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: calc(var(--berth) * 0.35);
}

li {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.name {
  position: absolute;
  clip-path: inset(50%);
  width: 1px;
  overflow: hidden;
  font-size: var(--text-s);

  white-space: nowrap;
}

@media (orientation: landscape) {
  .tally {
    --berth: max(0.7rem, 3.1cqw);
  }

  @container (width >= 42rem) {
    ul:not(.many) li {
      width: 100%;
      margin-top: var(--space-1);
    }

    ul:not(.many) .name {
      position: static;
      width: auto;
      clip-path: none;
    }
  }
}
</style>
