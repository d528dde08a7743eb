<script setup lang="ts">
import { t } from '@parlour/engine';
import { Stepper } from '@parlour/engine/internal';
import { computed, onScopeDispose, watch } from 'vue';
import { useObserved } from '../ui/observed.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import ToolButton from '../ui/ToolButton.vue';

/** Steps from 0 to `last` by buttons, a slider, the arrow keys, or on its own. */
const { last } = defineProps<{ last: number }>();
const step = defineModel<number>({ required: true });
const stepper = new Stepper(last, step.value);
const state = useObserved(stepper);
const playing = computed(() => state.value.playing);
const goTo = (index: number): void => stepper.goTo(index);
const togglePlaying = (): void => stepper.toggle();

watch(state, ({ index }) => (step.value = index), { flush: 'sync' });
watch(step, (index) => index !== state.value.index && goTo(index));
const pause = (): void => stepper.step(0);
onScopeDispose(pause);
defineExpose({ pause });

useShortcuts({
  ArrowLeft: () => goTo(step.value - 1),
  ArrowRight: () => goTo(step.value + 1),
  Home: () => goTo(0),
  End: () => goTo(last),
  p: togglePlaying,
});
</script>

<template>
  <div>
    <div class="steps" role="group" :aria-label="t('Step through the game')">
      <ToolButton
        icon="first"
        :label="t('Start', undefined, 'position in a game')"
        shortcut="Home"
        :disabled="step === 0"
        @press="goTo(0)"
      />
      <ToolButton
        icon="back"
        :label="t('Back')"
        shortcut="ArrowLeft"
        :disabled="step === 0"
        @press="goTo(step - 1)"
      />
      <ToolButton
        :icon="playing ? 'pause' : 'play'"
        :label="playing ? t('Pause') : t('Play', undefined, 'playback')"
        shortcut="P"
        @press="togglePlaying"
      />
      <ToolButton
        icon="forward"
        :label="t('Next')"
        shortcut="ArrowRight"
        :disabled="step === last"
        @press="goTo(step + 1)"
      />
      <ToolButton
        icon="last"
        :label="t('End')"
        shortcut="End"
        :disabled="step === last"
        @press="goTo(last)"
      />
    </div>
    <input
      type="range"
      :aria-label="t('Move')"
      min="0"
      :max="last"
      :value="step"
      :style="{ '--filled': `${(100 * step) / (last || 1)}%` }"
      @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
    />
  </div>
</template>

<style scoped>
.steps {
  display: flex;
}

input {
  display: block;
  width: 100%;
  height: 1.75rem;
  appearance: none;
  background: linear-gradient(to right, var(--accent) var(--filled), var(--line) 0) center / 100% 4px
    no-repeat;
  cursor: pointer;
}

input::-webkit-slider-thumb {
  width: 1.125rem;
  height: 1.125rem;
  border-radius: 50%;
  appearance: none;
  background: var(--accent);
}

input::-moz-range-thumb {
  border: 0;
  border-radius: 50%;
  background: var(--accent);
}
</style>
