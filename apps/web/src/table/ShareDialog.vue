<script setup lang="ts">
import { codeFor, shareOffer, type Receiver, type SharedCode, type Sharing } from '@parlour/client';
import { t, type Game, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { computed, shallowRef, type Component } from 'vue';
import { RouterLink } from 'vue-router';
import { liveServer } from '../live/server.ts';
import CopyField from '../ui/CopyField.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { typeset } from '../ui/words.ts';

/** Gives a game's code, having asked whom it is for if that is in doubt. A game in play comes with its `sharing`. */
const { game, save, sharing } = defineProps<{
  game: Game;
  save: Save;
  sharing?: Sharing;
  canTakeBack?: boolean;
  /** The game's own way to share. */
  own?: Component;
}>();

const offer = computed(() => shareOffer(game, save));
const shown = shallowRef<{ receiver: Receiver; code: Result<SharedCode> }>();
const shared = computed(() => (shown.value?.code.ok ? shown.value.code.value : undefined));
const choices = computed(() =>
  offer.value.choices.filter(
    ({ action }) => !shown.value || (action === 'own-device' && shown.value.receiver !== action),
  ),
);

function show(receiver: Receiver): void {
  shown.value = { receiver, code: sharing?.send(receiver) ?? codeFor(game, save, receiver) };
}
if (offer.value.usual !== undefined) show(offer.value.usual);

function takeBack(): void {
  sharing?.takeBack();
  shown.value = undefined;
}

const linkTo = (code: string): string => new URL(`#/open/${code}`, location.href).href;
</script>

<template>
  <!-- Each step is a dialog of its own, so that the focus starts afresh in it. -->
  <ModalDialog :key="shown?.receiver" :title="shared?.title ?? t('Share this game')">
    <p v-if="!shown" class="muted">{{ typeset(offer.question) }}</p>
    <p v-else-if="!shown.code.ok" class="problem">{{ shown.code.error.message }}</p>
    <template v-if="shared">
      <p class="muted">{{ typeset(shared.about) }} {{ typeset(shared.caution ?? '') }}</p>
      <CopyField
        :label="t('Game code')"
        :code="shared.code"
        :link="linkTo(shared.code)"
        :idle="t('Nothing is sent to a server.')"
      />
    </template>
    <template v-for="{ action, label } in choices" :key="action">
      <button
        v-if="action !== 'live'"
        type="button"
        class="button"
        :class="{ 'quiet small': shown }"
        @click="show(action)"
      >
        {{ label }}
      </button>
      <RouterLink v-else-if="liveServer" class="button primary" :to="`/invite?game=${game.id}`">{{
        label
      }}</RouterLink>
      <p v-else class="advice small">
        {{ t('This copy of Parlour has no server for live games. The command “parlour serve” starts one.') }}
      </p>
    </template>
    <button v-if="shown && canTakeBack" type="button" class="button quiet small" @click="takeBack">
      {{ t('Take the seat back') }}
    </button>
    <component :is="own" v-if="own" :save="save" />
  </ModalDialog>
</template>
