<script setup lang="ts">
import type { TurnNotifications } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { useObserved } from '../ui/observed.ts';
import SwitchField from '../ui/SwitchField.vue';

/** Turns notifications on and off. It shows nothing where the server sends none. */
const { notifications } = defineProps<{ notifications: TurnNotifications }>();
const snapshot = useObserved(notifications);
void notifications.refresh();
</script>

<template>
  <div v-if="snapshot.isOffered || snapshot.isOn" class="stack">
    <SwitchField
      :label="t('Notify me')"
      :help="t('When it is your move in a live game that is not open.')"
      :model-value="snapshot.isOn"
      @update:model-value="$event ? notifications.turnOn() : notifications.turnOff()"
    />
    <p v-if="snapshot.problem" class="problem" role="alert">{{ snapshot.problem }}</p>
  </div>
</template>
