<script setup lang="ts">
import type { Verdict } from '@parlour/engine';
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import { games } from '../../games/installed.ts';
import { typeset, whenPlayed } from '../../ui/words.ts';

/** A game in a list, which opens when pressed. The slot is for a button beside it. */
const { game } = defineProps<{
  to: RouteLocationRaw;
  game: string;
  title: string;
  time: string;
  players: string;
  result: string;
  tone?: Verdict | undefined;
  notes?: readonly string[];
}>();
// A live game's file may not be loaded.
const art = games.find(({ id }) => id === game)?.art;
</script>

<template>
  <li class="save">
    <RouterLink :to="to">
      <span class="felt thumb"><component :is="art" v-if="art" /></span>
      <span class="words">
        <span class="line">
          <b class="ellipsis title">{{ typeset(title) }}</b>
          <time class="muted" :datetime="time">{{ whenPlayed(time) }}</time>
        </span>
        <span class="line">
          <span v-if="players" class="muted ellipsis players">{{ players }}</span>
          <span class="ellipsis result" :class="tone">{{ typeset(result) }}</span>
          <span v-for="note in notes" :key="note" class="tag">{{ note }}</span>
        </span>
      </span>
    </RouterLink>
    <slot />
  </li>
</template>

<style scoped>
.save {
  display: flex;
  align-items: center;
}

a {
  display: flex;
  flex: 1;
  align-items: center;
  align-self: stretch;
  gap: var(--space-3);
  min-width: 0;
  padding: 0.625rem var(--space-3) 0.625rem 0.625rem;
  border-radius: calc(var(--radius-l) - 1px);
  color: inherit;
  text-decoration: none;
}

a:hover {
  background: var(--accent-wash);
}

.thumb {
  display: grid;
  flex: none;
  place-content: center;
  width: 3rem;
  height: 3rem;
  overflow: hidden;
  border-radius: var(--radius);
}

.thumb > * {
  width: 3.75rem;
}

.words {
  flex: 1;
  min-width: 0;
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--space-2);
  font-size: var(--text-s);
}

.title {
  flex: 1 1 auto;
  font-size: 1rem;
  font-weight: 650;
}

time {
  flex: none;
  font-size: var(--text-xs);
}

/* Other languages would lose the level at the end. */
.players:not(:lang(en)) {
  white-space: normal;
}

.result {
  font-weight: 600;
}

.win {
  color: var(--accent);
}

.loss {
  color: var(--danger);
}
</style>
