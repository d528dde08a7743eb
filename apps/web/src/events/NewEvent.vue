<script setup lang="ts">
import { EventController, eventFields, eventValues, formOf, readEventForm } from '@parlour/client/events';
import { t, type OptionValues } from '@parlour/engine';
import { computed, onScopeDispose, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { gameOf, games } from '../games/installed.ts';
import ClockField from '../pages/parts/ClockField.vue';
import HouseRules from '../pages/parts/HouseRules.vue';
import OptionField from '../pages/parts/OptionField.vue';
import { remember } from '../services/storage.ts';
import { useTitle } from '../ui/title.ts';
import EventList from './EventList.vue';
import { EVENT_SERVICES, eventPath } from './events.ts';

const { server } = defineProps<{ server: string }>();
const router = useRouter();
useTitle(() => t('Run a club event'));

const chosen = ref<OptionValues>({});
const fields = computed(() => eventFields(games, chosen.value));
const values = computed(() => eventValues(games, chosen.value));
const game = computed(() => gameOf(String(values.value.game)));
const time = ref('');
const options = ref<OptionValues>({});
const isBalanced = ref(false);
watch(game, () => ([options.value, isBalanced.value] = [{}, false]));

const problem = ref('');
let opening: EventController | undefined;
onScopeDispose(() => opening?.close());

async function create(): Promise<void> {
  const form = {
    ...formOf(values.value),
    time: time.value,
    options: options.value,
    balanced: isBalanced.value,
  };
  const setup = await readEventForm(games, form);
  if (opening) return;
  problem.value = setup.ok ? '' : setup.error.message;
  if (!setup.ok) return;
  const event = (opening = EventController.create(server, setup.value, EVENT_SERVICES));
  const { view, trouble } = await event.until(({ connection }) => connection !== 'connecting');
  const isKept = (await event.stored()).ok;
  // If the key could not be stored, the event's page is handed it, and says so.
  const query = isKept ? '' : (/\?.*/.exec(event.organiserLink ?? '')?.[0] ?? '');
  event.close();
  opening = undefined;
  problem.value = view ? '' : (trouble ?? '');
  if (!view) return;
  remember('plays-live', true);
  await router.replace(eventPath(event.address.code) + query);
}
</script>

<template>
  <div class="page narrow new-event">
    <div class="stack">
      <h1>{{ t('Run a club event') }}</h1>
      <p class="muted">{{ t('One link pairs each round, opens its games and keeps the standings.') }}</p>
    </div>
    <EventList />
    <form class="card padded stack" @submit.prevent="create">
      <template v-for="field in fields" :key="field.name">
        <div v-if="field.kind === 'text'" class="typed" :class="{ short: field.name !== 'title' }">
          <div>
            <label class="label" :for="field.name">{{ field.label }}</label>
            <p :id="`${field.name}-help`" class="muted small">{{ field.help }}</p>
          </div>
          <input
            :id="field.name"
            v-model="chosen[field.name]"
            class="field"
            autocomplete="off"
            :required="field.name === 'title'"
            :inputmode="field.name === 'title' ? 'text' : 'decimal'"
            :aria-describedby="`${field.name}-help`"
          />
        </div>
        <OptionField
          v-else
          :spec="field"
          :model-value="values[field.name] ?? field.default"
          @update:model-value="chosen = { ...chosen, [field.name]: $event }"
        />
        <ClockField v-if="field.name === 'game'" v-model="time" offers-days />
      </template>
      <HouseRules v-model:options="options" v-model:balanced="isBalanced" :game="game" />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <button class="button primary">{{ t('Make the event') }}</button>
    </form>
  </div>
</template>

<style scoped>
.new-event {
  max-width: 36rem;
}

form {
  gap: var(--space-4);
}

.typed {
  display: grid;
  gap: var(--space-1) var(--space-3);
}

.short {
  grid-template-columns: 1fr 5.5rem;
  align-items: center;
}
</style>
