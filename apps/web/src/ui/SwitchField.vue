<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; help: string; disabled?: boolean }>();
const on = defineModel<boolean>({ required: true });
const id = useId();
</script>

<template>
  <div class="switch-field">
    <div>
      <label class="label" :for="id">{{ label }}</label>
      <p :id="`${id}-help`" class="muted small">{{ help }}</p>
    </div>
    <input
      :id="id"
      v-model="on"
      class="switch"
      type="checkbox"
      role="switch"
      :disabled="disabled"
      :aria-describedby="`${id}-help`"
    />
  </div>
</template>

<style scoped>
.switch-field {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-4);
}
</style>
