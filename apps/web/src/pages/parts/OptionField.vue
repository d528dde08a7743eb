<script setup lang="ts">
import { t, type OptionSpec } from '@parlour/engine';
import { normaliseEntry } from '@parlour/engine/internal';
import { useId } from 'vue';
import AppIcon from '../../ui/AppIcon.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import SwitchField from '../../ui/SwitchField.vue';
import { capitalised, typeset } from '../../ui/words.ts';

/** The control for any option that the engine can describe. */
const { spec } = defineProps<{ spec: OptionSpec; isForced?: boolean }>();
// With `boolean` ahead of `string`, as in `OptionValue`, Vue would turn empty text into `true`.
const value = defineModel<string | number | boolean>({ required: true });
const id = useId();

const nameOf = (choice: string): string =>
  capitalised(t((spec.kind === 'choice' && spec.labels?.[choice]) || choice));

function nudge(by: number): void {
  if (spec.kind !== 'integer') return;
  const wanted = Math.round(Number(normaliseEntry(String(value.value)))) + by;
  value.value = Number.isNaN(wanted) ? spec.default : Math.max(spec.min, Math.min(spec.max, wanted));
}
</script>

<template>
  <SwitchField
    v-if="spec.kind === 'toggle'"
    :label="t(spec.label)"
    :help="isForced ? `${t(spec.help)} ${t('Your other choices set this.')}` : t(spec.help)"
    :disabled="isForced"
    :model-value="value === true"
    @update:model-value="value = $event"
  />
  <div v-else-if="spec.kind === 'choice'" class="option">
    <ChoiceGroup
      :label="typeset(t(spec.label))"
      :choices="spec.choices"
      :name-of="nameOf"
      :model-value="String(value)"
      @update:model-value="value = $event"
    />
    <p class="muted small">{{ t(spec.help) }}</p>
  </div>
  <div v-else class="option" :class="spec.kind">
    <div>
      <label class="label" :for="id">{{ t(spec.label) }}</label>
      <p :id="`${id}-help`" class="muted small">
        {{ t(spec.help) }}
        <template v-if="spec.kind === 'integer'">
          {{ t('From {min} to {max}.', { min: spec.min, max: spec.max }) }}</template
        >
      </p>
    </div>
    <div v-if="spec.kind === 'integer'" class="stepper">
      <button
        type="button"
        class="button icon-only"
        :aria-label="t('Lower: {label}', { label: t(spec.label) })"
        @click="nudge(-1)"
      >
        <AppIcon name="minus" />
      </button>
      <input
        :id="id"
        v-model="value"
        class="field"
        inputmode="numeric"
        autocomplete="off"
        :aria-describedby="`${id}-help`"
        @keydown.up.prevent="nudge(1)"
        @keydown.down.prevent="nudge(-1)"
      />
      <button
        type="button"
        class="button icon-only"
        :aria-label="t('Raise: {label}', { label: t(spec.label) })"
        @click="nudge(1)"
      >
        <AppIcon name="plus" />
      </button>
    </div>
    <textarea
      v-else
      :id="id"
      :value="String(value)"
      rows="2"
      class="field code"
      autocomplete="off"
      spellcheck="false"
      :aria-describedby="`${id}-help`"
      @input="value = ($event.target as HTMLTextAreaElement).value"
      @keydown.enter.exact.prevent="($event.target as HTMLTextAreaElement).form?.requestSubmit()"
    />
  </div>
</template>

<style scoped>
.option {
  display: grid;
  gap: var(--space-1);
}

.integer {
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-3);
}

.stepper {
  display: flex;
  gap: var(--space-1);

  --control: 2.5rem;
}

.stepper .field {
  width: 3rem;
  padding: 0;
  font-weight: 650;
  text-align: center;
}
</style>
