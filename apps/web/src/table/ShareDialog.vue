<script setup lang="ts">
import { games, playerNames, type Seat } from '@parlour/engine';
import { seatsToSend, type Save } from '@parlour/engine/saves';
import { computed, ref } from 'vue';
import { codeHoldsSecrets, encodeForSeat, encodeGame } from '../services/saves.ts';
import CopyField from '../ui/CopyField.vue';
import ModalDialog from '../ui/ModalDialog.vue';

/** Gives a game's code. Between people it first asks whom it is for, and `send` tells that their seat has left. */
const { save } = defineProps<{ save: Save }>();
const emit = defineEmits<{ send: [seat: Seat] }>();

const seats = seatsToSend(save);
const names = playerNames(games[save.game], save.seats, save.held);
const receiver = ref<Seat | 'me' | undefined>(seats.length > 1 ? undefined : (seats[0] ?? 'me'));
const code = computed(() =>
  typeof receiver.value === 'number' ? encodeForSeat(save, receiver.value) : encodeGame(save),
);

function sendTo(seat: Seat): void {
  receiver.value = seat;
  emit('send', seat);
}

const linkTo = (text: string): string => new URL(`#/open/${text}`, location.href).href;
</script>

<template>
  <ModalDialog :title="typeof receiver === 'number' ? `Send this to ${names[receiver]}` : 'Share this game'">
    <template v-if="receiver === undefined">
      <p class="muted">
        Who is the link for? A friend who opens it plays their own seat, and this device keeps the other.
      </p>
      <button v-for="seat in seats" :key="seat" type="button" class="button" @click="sendTo(seat)">
        For <bdi>{{ names[seat] }}</bdi>
      </button>
      <button type="button" class="button" @click="receiver = 'me'">For another device of ours</button>
    </template>
    <template v-else-if="code.ok">
      <p class="muted">
        <template v-if="receiver === 'me'"
          >The code holds the whole game. Open it in another browser, or in Parlour’s terminal app.</template
        >
        <template v-else
          >The link is for {{ names[receiver] }}’s seat. Send one after each of your turns, and open the one
          that comes back.</template
        >
        <template v-if="codeHoldsSecrets(save)">
          It hides the game’s secrets from a glance, and no more.</template
        >
      </p>
      <CopyField
        label="Game code"
        :code="code.value"
        :link="linkTo(code.value)"
        idle="Nothing is sent to a server."
      />
      <button v-if="receiver !== 'me'" type="button" class="button quiet small" @click="receiver = 'me'">
        Carry my own seat to another device instead
      </button>
    </template>
    <p v-else class="problem">{{ code.error.message }}</p>
  </ModalDialog>
</template>
