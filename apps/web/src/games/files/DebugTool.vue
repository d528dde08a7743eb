<script setup lang="ts">
import { t, type Session } from '@parlour/engine';
import { ref } from 'vue';
import ToolButton from '../../ui/ToolButton.vue';
import type { GameScreens } from '../types.ts';
import DebugDialog from './DebugDialog.vue';

defineProps<{ session: Session; screens: GameScreens }>();
const isOpen = ref(false);
</script>

<template>
  <ToolButton icon="eye" :label="t('Debug')" @press="isOpen = true" />
  <DebugDialog v-if="isOpen" :session="session" :screens="screens" @close="isOpen = false" />
</template>
