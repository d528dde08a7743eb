import type { Othello } from '@parlour/engine/othello';
import type { WebGame } from '../types.ts';
import { learn } from './learn/index.ts';
import OthelloArt from './OthelloArt.vue';
import { study } from './study/index.ts';

export const othello: WebGame<Othello> = {
  art: OthelloArt,
  load: () => import('./screens.ts'),
  routes: [
    { path: '/othello/open', component: () => import('./review/OpenRecordsPage.vue') },
    { path: '/othello/games/:id', component: () => import('./review/GamesPage.vue'), props: true },
    {
      path: '/othello/review/:id?',
      component: () => import('./review/ReviewPage.vue'),
      props: ({ params, query }) => ({ id: params.id, game: String(query.game ?? '') }),
      meta: { table: true },
    },
    ...study.routes,
    ...learn.routes,
  ],
  homeLinks: [...learn.homeLinks, ...study.homeLinks],
  afterGame: [
    { label: 'Review', icon: 'graph', to: ({ id }) => `/othello/review/${id}` },
    ...study.afterGame,
    ...learn.afterGame,
  ],
  collections: [...study.collections, ...learn.collections],
};
