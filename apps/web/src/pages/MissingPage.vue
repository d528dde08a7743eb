<script setup lang="ts">
import { t } from '@parlour/engine';
import EmptyState from '../ui/EmptyState.vue';
import { useTitle } from '../ui/title.ts';

useTitle(() => t('Not found'));
</script>

<template>
  <EmptyState
    heading="h1"
    :title="t('Nothing at this table')"
    :text="t('Parlour has no screen at that address.')"
  />
</template>
