<script setup lang="ts">
import { diceOdds } from '@parlour/ai/dice';
import { t } from '@parlour/engine';
import type { Dice } from '@parlour/engine/dice';
import { ROLLS } from '@parlour/engine/dice/internal';
import { computed, watch } from 'vue';
import { announce } from '../../services/announcer.ts';
import { useShortcuts } from '../../ui/shortcuts.ts';
import type { TableProps } from '../types.ts';
import TotalsChart from './TotalsChart.vue';
import TumblingDie from './TumblingDie.vue';

const { frame, controls } = defineProps<TableProps<Dice>>();
const rolledBefore = frame.view.rolls.length;
const odds = computed(() => diceOdds(frame.view));
const gaveUp = computed(() => frame.status.over && frame.view.rolls.length < ROLLS);
const verdict = computed(() => (frame.status.over ? frame.status.verdicts[0] : undefined));
watch(
  () => frame.view.rolls.length,
  () => announce(odds.value.text),
);

function act(): void {
  if (frame.status.over) controls?.rematch();
  else controls?.play('roll');
}

if (controls) useShortcuts({ Enter: ({ repeat }) => repeat || act() });
</script>

<template>
  <div class="felt baize">
    <div class="dice-table">
      <ol class="rolls" :aria-label="t('Rolls')">
        <li
          v-for="slot in ROLLS"
          :key="slot"
          :class="{ next: slot === frame.view.rolls.length + 1 && !verdict }"
        >
          <template v-for="value in frame.view.rolls.slice(slot - 1, slot)" :key="value">
            <TumblingDie :value="value" :thrown="slot > rolledBefore" aria-hidden="true" />
          </template>
          <span class="visually-hidden">{{ frame.view.rolls[slot - 1] ?? t('Not rolled yet') }}</span>
        </li>
      </ol>

      <div class="reckoning">
        <p v-if="verdict" class="figure">
          <span>{{ t('Rolls') }}</span> <b class="list">[{{ frame.view.rolls.join(' ') }}]</b>
        </p>
        <p class="figure"><span>{{ t('Total') }}</span> <b>{{ frame.view.total }}</b></p>
        <p v-if="verdict" class="figure" :class="verdict">
          <span>{{ t('Result') }}</span> <b>{{ verdict === 'win' ? t('Won') : t('Lost') }}</b>
        </p>
        <template v-else>
          <p class="figure"><span>{{ t('Target') }}</span> <b>{{ frame.view.options.target }}</b></p>
          <p class="figure win"><span>{{ t('Chance') }}</span> <b>{{ odds.percent }}</b></p>
        </template>
      </div>

      <TotalsChart v-if="!gaveUp" :view="frame.view" />
      <p class="odds">{{ gaveUp ? t('The game was given up.') : odds.text }}</p>

      <button
        v-if="controls"
        type="button"
        class="button ivory"
        data-autofocus
        aria-keyshortcuts="Enter"
        @keydown="$event.repeat && $event.preventDefault()"
        @click="act"
      >
        {{ verdict ? t('Play again') : t('Roll') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.dice-table {
  --die: 14.5cqmin;

  display: grid;
  grid-template-rows: auto auto minmax(0, 1fr);
  justify-items: center;
  gap: 2.5cqh;
  height: 100%;
  padding: 9cqh 0 6cqh;
  overflow: hidden;
}

.rolls {
  z-index: 1;
  display: flex;
  gap: 2.9cqmin;
  margin-bottom: 2cqh;
}

li {
  position: relative;
  width: var(--die);
  height: var(--die);
  border-radius: 17%;
  background: rgb(0 0 0 / 18%);
  box-shadow: inset 0 2px 5px rgb(0 0 0 / 25%);
}

.next {
  outline: 2px dashed var(--teal);
  outline-offset: -2px;
}

.reckoning {
  display: flex;
  gap: 7cqmin;
}

.figure {
  display: grid;
  min-width: 16cqmin;
  text-align: center;
  white-space: nowrap;
}

.figure span {
  color: var(--on-felt-muted);
  font-size: max(0.7rem, 2.1cqmin);
  font-weight: 650;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.figure b {
  font: 560 8cqmin / 10cqmin var(--font-display);
}

.figure .list {
  font-size: 6cqmin;
  word-spacing: 0.2em;
}

.win b {
  color: var(--brass);
}

.odds {
  color: var(--on-felt-muted);
  font-size: max(0.8rem, 2.5cqmin);
}

.button {
  width: 44cqmin;
  min-height: max(var(--control), 8cqh);
  font-size: max(1rem, 3cqmin);
}
</style>
