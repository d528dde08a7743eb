<script setup lang="ts">
import { playablePart } from '@parlour/client/game-file';
import { t } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { useRouter } from 'vue-router';
import { notify } from '../../services/notices.ts';
import { tableFor } from '../../services/stash.ts';
import { gameOf } from '../installed.ts';

/** Offers to go on with as much of a stored game as its changed file allows. */
const { save } = defineProps<{ save: Save }>();
const router = useRouter();
const part = playablePart(gameOf(save.game), save);

async function goOn(): Promise<void> {
  if (!part.ok) return;
  await router.replace(tableFor(part.value.save));
  notify({ topic: 'changed', text: part.value.notice });
}
</script>

<template>
  <button v-if="part.ok" type="button" class="button" @click="goOn">
    {{ t('Go on from before that move') }}
  </button>
</template>
