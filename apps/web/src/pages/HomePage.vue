<script setup lang="ts">
import { msg, t } from '@parlour/engine';
import type { Listing } from '@parlour/engine/saves';
import { defineAsyncComponent, ref, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import { games } from '../games/installed.ts';
import type { GameLink } from '../games/types.ts';
import { liveServer } from '../live/server.ts';
import { onChangeElsewhere, saveStore } from '../services/browser-store.ts';
import { listUnfinished } from '../services/save-readers.ts';
import { hasPlayed, stashed } from '../services/stash.ts';
import { applyUpdate, needsStorageWarning, waitingUpdate } from '../services/offline.ts';
import { recall } from '../services/storage.ts';
import AppIcon from '../ui/AppIcon.vue';
import SlottedText from '../ui/SlottedText.vue';
import { useTitle } from '../ui/title.ts';
import { SLOT } from '../ui/words.ts';
import GameCard from './parts/GameCard.vue';
import SaveProblems from './parts/SaveProblems.vue';
import SaveRow from './parts/SaveRow.vue';

/** A small screen shows one fewer. */
const OFFERED = 3;
const links: readonly GameLink[] = [
  ...(liveServer
    ? ([
        { label: msg('Play a friend live'), icon: 'person', to: '/invite' },
        { label: msg('Club events'), icon: 'flag', to: '/event' },
      ] as const)
    : []),
  ...games.flatMap((game) => game.homeLinks ?? []),
];
// The code for live games is loaded only by those who have played one.
const LiveGames =
  liveServer && recall('plays-live')
    ? defineAsyncComponent(() => import('../live/LiveGames.vue'))
    : undefined;
const listing = shallowRef<Listing>();
async function refresh(): Promise<Listing> {
  // Only the library knows of moves that are not stored yet, and a first visit has none, so it need not be loaded.
  const needsLibrary = hasPlayed() || stashed('games').length + stashed('unstored').length > 0;
  const { library } = needsLibrary ? await import('../services/library.ts') : { library: undefined };
  return (listing.value = await (library?.listUnfinished() ?? listUnfinished(saveStore)));
}
onChangeElsewhere(refresh);
useTitle(() => undefined);

// Updates and storage are spoken of here and nowhere else, so that neither interrupts a game.
const mayLoseGames = ref(false);
void refresh().then(async ({ saves }) => {
  if (saves.length > 0 || hasPlayed()) mayLoseGames.value = await needsStorageWarning();
});

const otherTabsAreOpen = ref(false);
const update = async (): Promise<void> => void (otherTabsAreOpen.value = !(await applyUpdate()));
</script>

<template>
  <div class="page home" :aria-busy="!listing">
    <div class="welcome">
      <h1>{{ t('Pull up a chair.') }}</h1>
      <p class="muted">
        {{ t('Play the computer or a friend.') }}
        {{ liveServer ? t('Every move is kept.') : t('Every move is kept, on this device alone.') }}
      </p>
    </div>

    <div class="links">
      <RouterLink v-for="{ label, icon, to } in links" :key="label" class="button" :to="to">
        <AppIcon :name="icon" />{{ t(label) }}
      </RouterLink>
    </div>

    <div v-if="waitingUpdate" class="advice row spread" role="alert">
      <p>
        {{
          otherTabsAreOpen
            ? t('Close Parlour’s other tabs first, so that no game is interrupted.')
            : t('A new version of Parlour is ready.')
        }}
      </p>
      <button type="button" class="button" @click="update">{{ t('Update') }}</button>
    </div>

    <LiveGames v-if="LiveGames" />

    <section v-if="listing?.saves.length" class="stack continue" aria-labelledby="continue">
      <div class="row spread">
        <h2 id="continue" class="eyebrow">{{ t('Continue') }}</h2>
        <RouterLink v-if="listing.saves.length >= OFFERED" class="small" to="/history?only=unfinished">
          {{ t('All {count} unfinished games', { count: listing.saves.length }) }}
        </RouterLink>
      </div>
      <ul>
        <SaveRow v-for="save in listing.saves.slice(0, OFFERED)" :key="save.id" class="card" :save="save" />
      </ul>
    </section>

    <ul class="games" :aria-label="t('Games', undefined, 'kinds of game')">
      <GameCard v-for="game in games" :key="game.id" :game="game" />
    </ul>

    <SaveProblems v-if="listing" :problems="listing.problems" :absent="listing.absent" />

    <p v-if="mayLoseGames" class="advice small" role="status">
      <SlottedText
        :text="
          t(
            'A browser may delete a site’s data after some days away. To keep your games safe, install Parlour as an app, or export them from {history}.',
            { history: SLOT },
          )
        "
        ><RouterLink to="/history">{{ t('History') }}</RouterLink></SlottedText
      >
    </p>

    <RouterLink class="button quiet code" to="/open"
      ><AppIcon name="link" />{{ t('Open a game code') }}</RouterLink
    >
  </div>
</template>

<style scoped>
.home {
  gap: clamp(1rem, 3vh, 2rem);
  padding-top: clamp(0.5rem, 11vh - 3.5rem, 4rem);
}

.welcome {
  display: grid;
  gap: var(--space-2);
}

h1 {
  font-size: clamp(1.875rem, min(5vw, 8vh), 3.5rem);
  letter-spacing: -0.025em;
}

.games,
.continue :deep(ul) {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: clamp(0.625rem, 1.6vw, 1.25rem);
}

.links {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.links:empty {
  display: none;
}

.links svg {
  color: var(--accent);
}

.code {
  justify-self: center;
}

/* On a phone they share one row, so that the games stay in sight. */
@media (width < 36rem) {
  .links {
    gap: 0.375rem;
  }

  .links .button {
    flex: 1 1 4.5rem;
    flex-direction: column;
    justify-content: start;
    gap: 0.125rem;
    padding: 0.375rem var(--space-1);
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: center;
    white-space: normal;
  }
}

/* The saved games nearly always arrive within this moment, and then nothing moves under the hand. */
[aria-busy='true'] > :is(.games, .code) {
  animation: wait 150ms step-end;
}

@keyframes wait {
  from {
    visibility: hidden;
  }
}

/* On a small screen there is room only for what there is to do. */
@media (height < 44rem) and (width < 36rem), (height < 30rem) {
  .home {
    gap: 0.625rem;
    padding-top: 0;
  }

  .welcome {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .continue :deep(li:nth-child(n + 3)) {
    display: none;
  }
}

@media (height < 30rem) {
  .links .button {
    flex: 1 1 auto;
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }

  .continue :deep(ul) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
  }
}

@media (width >= 36rem) {
  .games {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@media (width >= 62rem) {
  .games {
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  }
}
</style>
