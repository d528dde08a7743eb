import type { Feature } from '../../types.ts';

export const learn: Feature = {
  routes: [
    { path: '/othello/learn', component: () => import('./LearnPage.vue') },
    {
      path: '/othello/learn/:topic',
      component: () => import('./PracticePage.vue'),
      props: true,
      meta: { table: true },
    },
  ],
  homeLinks: [{ label: 'Learn Othello', icon: 'book', to: '/othello/learn' }],
  afterGame: [],
  collections: [async () => (await import('./progress.ts')).progress],
};
