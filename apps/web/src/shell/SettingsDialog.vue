<script setup lang="ts">
import { shallowRef, type Component } from 'vue';
import { notifyLoadFailure } from '../services/notices.ts';

/** Fetches the settings when they are first opened, which keeps dialogs and fields out of the first download. */
const emit = defineEmits<{ close: [] }>();
const form = shallowRef<Component>();
import('./SettingsForm.vue').then(
  (loaded) => (form.value = loaded.default),
  () => {
    notifyLoadFailure();
    emit('close');
  },
);
</script>

<template>
  <component :is="form" v-if="form" @close="emit('close')" />
</template>
