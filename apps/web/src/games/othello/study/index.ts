import type { Feature } from '../../types.ts';

export const study: Feature = {
  routes: [
    { path: '/othello/study', component: () => import('./StudyPage.vue') },
    { path: '/othello/analysis', component: () => import('./AnalysisPage.vue'), meta: { table: true } },
    { path: '/othello/editor', component: () => import('./EditorPage.vue'), meta: { table: true } },
  ],
  homeLinks: [{ label: 'Study Othello', icon: 'branch', to: '/othello/study' }],
  afterGame: [
    {
      label: 'Analyse',
      icon: 'branch',
      to: ({ id }) => ({ path: '/othello/analysis', query: { played: id } }),
    },
  ],
  collections: [async () => (await import('./storage.ts')).studies],
};
