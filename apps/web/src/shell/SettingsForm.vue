<script setup lang="ts">
import { preferences } from '../services/preferences.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import SwitchField from '../ui/SwitchField.vue';
import { capitalised } from '../ui/words.ts';

const KEYS: Readonly<Record<string, string>> = {
  '/': 'Type a move',
  H: 'Hint',
  U: 'Undo',
  Y: 'Redo',
  O: 'Scores or heat map',
  R: 'Turn a ship',
  P: 'Pause computers',
  '?': 'Rules',
};
</script>

<template>
  <ModalDialog title="Settings">
    <ChoiceGroup v-model="preferences.theme" label="Theme" :choices="['auto', 'light', 'dark']" />
    <ChoiceGroup
      v-model="preferences.pace"
      label="The computer’s pace"
      :choices="['relaxed', 'brisk', 'instant']"
      :name-of="(pace) => (pace === 'relaxed' ? 'Steady' : capitalised(pace))"
    />
    <SwitchField v-model="preferences.sound" label="Sound" help="Quiet clicks, splashes and chimes." />
    <SwitchField
      v-model="preferences.warnings"
      label="Blunder warning"
      help="In Othello, offers another try. A warning marks the game as assisted."
    />
    <SwitchField v-model="preferences.shortcuts" label="Shortcut keys" help="Arrows and Enter always work." />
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
