<script setup lang="ts">
import { SLOT } from './words.ts';

defineProps<{
  /** A sentence that was given `SLOT` as a value. The slot goes wherever the language puts that. */
  text: string;
}>();
</script>

<template>
  <template v-for="(part, index) in text.split(SLOT)" :key="index"
    ><slot v-if="index > 0" />{{ part }}</template
  >
</template>
