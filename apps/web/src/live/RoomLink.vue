<script setup lang="ts">
import { t } from '@parlour/engine';
import { isLoopback, LONGEST_QR_LINK, LOOPBACK_WARNING } from '@parlour/online/internal';
import CopyField from '../ui/CopyField.vue';
import QrCode from './QrCode.vue';

defineProps<{ label: string; link: string }>();
</script>

<template>
  <p v-if="isLoopback(link)" class="advice small">{{ t(LOOPBACK_WARNING) }}</p>
  <QrCode v-else-if="link.length <= LONGEST_QR_LINK" :text="link" />
  <CopyField :label="label" :link="link" />
</template>
