import type { Analysis } from '@parlour/ai/othello';
import { othelloPlugin } from '@parlour/ai/internal';
import { msg } from '@parlour/engine';
import type { Othello } from '@parlour/engine/othello';
import type { WebGame } from '../types.ts';
import OthelloArt from './OthelloArt.vue';

export const othello: WebGame<Othello, Analysis> = {
  ...othelloPlugin,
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
    { path: '/othello/study', component: () => import('./study/StudyPage.vue') },
    { path: '/othello/analysis', component: () => import('./study/AnalysisPage.vue'), meta: { table: true } },
    { path: '/othello/editor', component: () => import('./study/EditorPage.vue'), meta: { table: true } },
    { path: '/othello/learn', component: () => import('./learn/LearnPage.vue') },
    {
      path: '/othello/learn/:topic',
      component: () => import('./learn/PracticePage.vue'),
      props: true,
      meta: { table: true },
    },
  ],
  routeOfCode: async (text) => (await import('./study/routes.ts')).routeOfStudyCode(text),
  homeLinks: [
    { label: msg('Learn Othello'), icon: 'book', to: '/othello/learn' },
    { label: msg('Study Othello'), icon: 'branch', to: '/othello/study' },
  ],
  afterGame: [
    { label: msg('Review'), icon: 'graph', to: ({ id }) => `/othello/review/${id}` },
    { label: msg('Analyse'), icon: 'branch', to: ({ id }) => `/othello/analysis?played=${id}` },
  ],
  collections: [
    async () => (await import('./study/storage.ts')).studies,
    async () => (await import('./learn/progress.ts')).progress,
  ],
};
