<script setup lang="ts">
import { settingFields } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import OptionField from '../pages/parts/OptionField.vue';
import { preferences } from '../services/preferences.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import SlottedText from '../ui/SlottedText.vue';
import { SLOT } from '../ui/words.ts';

const KEYS: Readonly<Record<string, string>> = {
  '/': msg('Type a move'),
  H: msg('Hint'),
  U: msg('Undo'),
  Y: msg('Redo'),
  O: msg('Scores or heat map'),
  R: msg('Turn a ship'),
  Z: msg('Turn the board'),
  '|': msg('Mirror the board'),
  P: msg('Pause computers'),
  '?': msg('Rules'),
};
</script>

<template>
  <ModalDialog :title="t('Settings')">
    <OptionField
      v-for="field in settingFields('web')"
      :key="field.name"
      :spec="field"
      :model-value="preferences[field.name]"
      @update:model-value="Object.assign(preferences, { [field.name]: $event })"
    />
    <ul v-if="preferences.shortcuts" class="small muted keys">
      <li v-for="(meaning, key) in KEYS" :key="key"><kbd>{{ key }}</kbd> {{ t(meaning) }}</li>
    </ul>
    <p class="small muted">
      <SlottedText :text="t('Parlour is free software: {licences}.', { licences: SLOT })"
        ><a href="licences.txt" target="_blank">{{ t('licences') }}</a></SlottedText
      >
    </p>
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
