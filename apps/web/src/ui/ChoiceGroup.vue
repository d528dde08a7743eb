<script setup lang="ts" generic="Value extends string">
import { t } from '@parlour/engine';
import { useId } from 'vue';
import { capitalised } from './words.ts';

/** Radio buttons drawn as one strip. */
const { nameOf = (value: string): string => capitalised(t(value)) } = defineProps<{
  label: string;
  choices: readonly Value[];
  nameOf?: (value: Value) => string;
  hideLabel?: boolean;
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'visually-hidden' : 'label'">{{ label }}</legend>
    <div class="strip" :class="{ long: choices.length > 4 }">
      <label v-for="choice in choices" :key="choice">
        <input v-model="chosen" type="radio" :name="name" :value="choice" />
        {{ nameOf(choice) }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend.label {
  margin-bottom: var(--space-1);
}

.strip {
  display: flex;
  flex-wrap: wrap;
  padding: 3px;
  border-radius: var(--radius);
  background: var(--sunken);
}

label {
  position: relative;
  display: grid;
  flex: 1 1 0;
  place-items: center;
  min-height: 2.375rem;
  padding: 0 var(--space-2);
  border-radius: calc(var(--radius) - 3px);
  color: var(--muted);
  font-size: var(--text-s);
  font-weight: 600;
  white-space: nowrap;
}

.long label {
  flex-basis: var(--choice-width, 30%);
}

label:hover {
  color: var(--ink);
}

label:has(:checked) {
  outline: 1px solid transparent;
  background: var(--accent);
  color: var(--on-accent);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
