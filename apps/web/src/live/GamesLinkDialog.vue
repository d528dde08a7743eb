<script setup lang="ts">
import type { GamesLink } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { shallowRef } from 'vue';
import ModalDialog from '../ui/ModalDialog.vue';
import RoomLink from './RoomLink.vue';
import { liveGames } from './rooms.ts';

const links = shallowRef<readonly GamesLink[]>();
void liveGames.links().then((made) => (links.value = made));
</script>

<template>
  <ModalDialog :title="t('Your games on another device')" :aria-busy="!links">
    <template v-for="{ link, about } in links" :key="link">
      <p>{{ about }}</p>
      <RoomLink :label="t('Private link to your games')" :link="link" />
    </template>
    <p v-if="links?.length === 0">{{ t('No server has a game of yours.') }}</p>
  </ModalDialog>
</template>
