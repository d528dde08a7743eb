<script setup lang="ts">
import { settingFields } from '@parlour/client';
import OptionField from '../pages/parts/OptionField.vue';
import { preferences } from '../services/preferences.ts';
import ModalDialog from '../ui/ModalDialog.vue';

const KEYS: Readonly<Record<string, string>> = {
  '/': 'Type a move',
  H: 'Hint',
  U: 'Undo',
  Y: 'Redo',
  O: 'Scores or heat map',
  R: 'Turn a ship',
  Z: 'Turn the board',
  '|': 'Mirror the board',
  P: 'Pause computers',
  '?': 'Rules',
};
</script>

<template>
  <ModalDialog title="Settings">
    <OptionField
      v-for="field in settingFields('web')"
      :key="field.name"
      :spec="field"
      :model-value="preferences[field.name]"
      @update:model-value="Object.assign(preferences, { [field.name]: $event })"
    />
    <ul v-if="preferences.shortcuts" class="small muted keys">
      <li v-for="(meaning, key) in KEYS" :key="key">
        <kbd>{{ key }}</kbd> {{ meaning }}
      </li>
    </ul>
    <p class="small muted">Parlour is free software: <a href="licences.txt" target="_blank">licences</a>.</p>
  </ModalDialog>
</template>

<style scoped>
.keys {
  display: grid;
  grid-template-columns: auto auto;
  gap: var(--space-2);
}

kbd {
  display: inline-block;
  width: 1.5rem;
  margin-right: var(--space-1);
  padding: 0;
  text-align: center;
}
</style>
