<script setup lang="ts">
import {
  eventFileName,
  linksOf,
  type EventController,
  type EventLink,
  type EventView,
} from '@parlour/client/events';
import { t, type Result } from '@parlour/engine';
import { computed, ref, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import RoomLink from '../live/RoomLink.vue';
import { download } from '../services/download.ts';
import AppIcon from '../ui/AppIcon.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { eventPath, report } from './events.ts';

/** What is done now and then: sharing, printing, exporting and leaving. */
const { event, view } = defineProps<{ event: EventController; view: EventView }>();
const links = computed(() => (view.you || view.isOrganiser ? linksOf(event) : linksOf(event).slice(0, 1)));
const sharing = shallowRef<EventLink>();
const asking = ref<'leave' | 'finish'>();
const print = (): void => window.print();

async function exportAs(format: string): Promise<Result<unknown>> {
  const text = await event.exportAs(format);
  if (text.ok) download(eventFileName(view, format), text.value, 'application/octet-stream');
  return text;
}
</script>

<template>
  <div class="row tools">
    <RouterLink class="button" :to="`${eventPath(event.address.code)}/wall`" target="_blank">
      <AppIcon name="picture" />{{ t('Open the wall') }}
    </RouterLink>
    <button v-for="each in links" :key="each.id" type="button" class="button" @click="sharing = each">
      <AppIcon :name="each.id === 'everyone' ? 'share' : 'link'" />{{ each.title }}
    </button>
    <button type="button" class="button" @click="print">{{ t('Print') }}</button>
    <template v-if="view.rounds.length > 0">
      <button
        v-for="format in view.formats"
        :key="format"
        type="button"
        class="button"
        @click="report(exportAs(format))"
      >
        <AppIcon name="download" />{{ t('Export {format}', { format: format.toUpperCase() }) }}
      </button>
    </template>
    <button v-if="view.can.leave" type="button" class="button quiet" @click="asking = 'leave'">
      {{ t('Withdraw') }}
    </button>
    <button v-if="view.can.finish" type="button" class="button quiet" @click="asking = 'finish'">
      {{ t('End the event') }}
    </button>

    <ModalDialog v-if="sharing" :title="sharing.title" @close="sharing = undefined">
      <p class="muted">{{ sharing.about }}</p>
      <RoomLink :label="sharing.title" :link="sharing.link" />
    </ModalDialog>
    <ConfirmDialog
      v-if="asking === 'leave'"
      :title="t('Withdraw from the event?')"
      :text="t('You are left out of later rounds, until you come back.')"
      :actions="[t('Withdraw')]"
      @confirm="report(event.withdraw())"
      @close="asking = undefined"
    />
    <ConfirmDialog
      v-if="asking === 'finish'"
      :title="t('End the event?')"
      :text="t('No more rounds can be started. Games that are being played still count.')"
      :actions="[t('End the event')]"
      @confirm="report(event.finish())"
      @close="asking = undefined"
    />
  </div>
</template>

<style scoped>
@media (width < 36rem) {
  .tools > .button {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }
}
</style>
