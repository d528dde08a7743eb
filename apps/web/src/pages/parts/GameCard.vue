<script setup lang="ts">
import { recallChoices, resolveSetup } from '@parlour/client';
import { t, unwrap } from '@parlour/engine';
import {
  describeOptions,
  describeTimeControl,
  explainGame,
  levelName,
  playerNames,
  soleSeat,
} from '@parlour/engine/internal';
import { RouterLink, useRouter } from 'vue-router';
import type { InstalledGame } from '../../games/types.ts';
import { notifyLoadFailure } from '../../services/notices.ts';
import { setupMemory } from '../../services/storage.ts';
import AppIcon from '../../ui/AppIcon.vue';
import { typeset } from '../../ui/words.ts';

const { game } = defineProps<{ game: InstalledGame }>();
const router = useRouter();
const title = typeset(t(game.title));
const setup = unwrap(resolveSetup(game, recallChoices(setupMemory, game)));

function describeTable(): string {
  const { players, options, time, opening } = setup;
  const opponent = players.find((player) => player.kind === 'computer');
  const pairing =
    opponent && soleSeat(players) !== undefined
      ? t('Level: {level}', { level: levelName(opponent.level) })
      : playerNames(game, players).join(` ${t('v')} `);
  const parts = [
    ...(players.length > 1 ? [pairing] : []),
    ...describeOptions(game, options),
    ...(opening ? [t('Balanced opening')] : []),
    ...(time ? [describeTimeControl(time)] : []),
  ];
  return parts.join(' · ') || t('Classic rules');
}
const table = describeTable();

/** Dealing needs the rating, which is left out of the home page's first download. */
async function play(): Promise<void> {
  const dealer = await import('../../services/dealer.ts').catch(() => notifyLoadFailure());
  await dealer?.startGame(router, setup, 'push');
}

/** Fetches the game while the hand is still on its way. A failure is reported when the game is opened. */
function prefetch(): void {
  if (navigator.onLine)
    void Promise.allSettled([game.load(), import('../PlayPage.vue'), import('../../services/dealer.ts')]);
}
</script>

<template>
  <li class="card game" @pointerenter="prefetch" @focusin="prefetch">
    <div class="felt art"><component :is="game.art" /></div>
    <div class="words">
      <h2>{{ title }}</h2>
      <p class="muted small">{{ explainGame(game, setup.options).summary }}</p>
    </div>
    <div class="actions">
      <button type="button" class="play" :aria-label="t('Play {title}', { title })" @click="play">
        <span class="button primary">{{ t('Play') }}</span>
      </button>
      <RouterLink
        class="button small setup"
        :to="`/new/${game.id}`"
        :title="table"
        :aria-label="t('{table}: set up {title}', { table, title })"
      >
        <span class="summary">{{ table }}</span><AppIcon name="sliders" />
      </RouterLink>
    </div>
  </li>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-template: 'art words' 1fr 'art actions' auto / min(5.75rem, 28vw) minmax(0, 1fr);
  overflow: hidden;
  container-type: inline-size;
}

.game:hover {
  box-shadow: var(--shadow-high);
}

.art {
  display: grid;
  grid-area: art;
  place-content: center;
  overflow: hidden;
}

.art > * {
  width: 7.5rem;
  transition: scale var(--steady) var(--ease);
}

.game:hover .art > * {
  scale: 1.05;
}

.words {
  display: grid;
  grid-area: words;
  align-content: start;
  gap: 2px;
  padding: 0.625rem var(--space-2) 0 var(--space-3);
  line-height: 1.25;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  grid-area: actions;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-2) 0.625rem 0.625rem var(--space-3);

  --control: 2.25rem;
}

.play {
  display: grid;
  flex: none;
  min-width: 30%;
  white-space: nowrap;
  border-radius: var(--radius);
}

/* The whole card starts the game. */
.play::after {
  position: absolute;
  inset: 0;
  content: '';
}

.play .button {
  padding-inline: var(--space-3);
}

.play:hover .button {
  background: var(--accent-hover);
}

.button.setup {
  position: relative;
  flex: 1 1 3.5rem;
  justify-content: space-between;
  min-width: 0;
  gap: 0.375rem;
  padding-inline: var(--space-2);
  color: var(--muted);
  font-weight: 500;
}

.summary {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.1;
  text-align: start;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@media (height < 30rem) {
  .game {
    grid-template-columns: 4.5rem minmax(0, 1fr);
  }

  .art > * {
    width: 5.75rem;
  }

  h2 {
    font-size: 1.125rem;
  }
}

@media (width >= 36rem) and (height >= 30rem) {
  .game {
    grid-template: 'art' auto 'words' 1fr 'actions' auto / minmax(0, 1fr);
  }

  .art {
    height: clamp(10rem, 30vh, 17rem);
  }

  .art > * {
    width: clamp(12.5rem, 34vh, 18rem);
  }

  .words {
    gap: var(--space-1);
    padding: var(--space-4) var(--space-4) 0;
  }

  h2 {
    font-size: clamp(1.125rem, 7.6cqw, 1.375rem);
  }

  .button.setup {
    padding-inline: clamp(0.4rem, 8cqw - 0.7rem, 0.75rem);
  }

  .actions {
    padding: var(--space-4);

    --control: 2.75rem;
  }
}
</style>
