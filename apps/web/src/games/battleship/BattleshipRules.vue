<script setup lang="ts">
import { t } from '@parlour/engine';
import ShipShape from './art/ShipShape.vue';
import ShotMark from './art/ShotMark.vue';
import WaterGrid from './art/WaterGrid.vue';

// The picture is the same under any options.
defineOptions({ inheritAttrs: false });
</script>

<template>
  <svg
    viewBox="0 0 360 160"
    role="img"
    :aria-label="t('A ring marks a miss, and a flame marks a hit. A ship with every square hit is sunk.')"
  >
    <g transform="translate(20 30)">
      <WaterGrid :columns="8" :rows="2" />
      <ShotMark kind="miss" transform="translate(20 60)" />
      <ShipShape :kind="{ name: 'cruiser', length: 3 }" :hits="[false, true]" transform="translate(100 60)" />
      <ShotMark kind="hit" on-deck transform="translate(140 60)" />
      <ShipShape
        :kind="{ name: 'destroyer', length: 2 }"
        :hits="[true, true]"
        transform="translate(260 60)"
        opacity="0.75"
      />
      <ShotMark v-for="x in [260, 300]" :key="x" kind="hit" on-deck :transform="`translate(${x} 60)`" />
    </g>
    <text x="40" y="134">{{ t('Miss') }}</text>
    <text x="160" y="134">{{ t('Hit') }}</text>
    <text x="300" y="134">{{ t('Sunk') }}</text>
  </svg>
</template>
