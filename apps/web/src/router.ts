import { createRouter, createWebHashHistory, type RouteRecordRaw, type Router } from 'vue-router';
import { games } from './games/installed.ts';
import { liveServer } from './live/server.ts';
import HomePage from './pages/HomePage.vue';
import { clearAnnouncements } from './services/announcer.ts';
import { clearNotices, notifyLoadFailure } from './services/notices.ts';

const liveRoutes = (server: string): RouteRecordRaw[] => [
  { path: '/invite', component: () => import('./live/InvitePage.vue'), props: { server } },
  {
    path: '/seats/:seats?',
    component: () => import('./live/SeatsPage.vue'),
    props: ({ params }) => ({ server, seats: params.seats ?? '' }),
  },
  {
    path: '/live/:code',
    component: () => import('./live/LivePage.vue'),
    props: ({ params }) => ({ server, code: params.code }),
    meta: { table: true },
  },
  { path: '/event/:code?/:wall?', component: () => import('./events/EventPage.vue'), meta: { table: true } },
];

const routes = (): RouteRecordRaw[] => [
  { path: '/', component: HomePage },
  {
    path: `/new/:game(${games.map(({ id }) => id).join('|')})`,
    component: () => import('./pages/NewGamePage.vue'),
    props: true,
  },
  { path: '/play/:id', component: () => import('./pages/PlayPage.vue'), props: true, meta: { table: true } },
  {
    path: '/replay/:id',
    component: () => import('./pages/ReplayPage.vue'),
    props: true,
    meta: { table: true },
  },
  { path: '/history', component: () => import('./pages/HistoryPage.vue') },
  { path: '/statistics', component: () => import('./pages/StatisticsPage.vue') },
  { path: '/open/:code(.*)?', component: () => import('./pages/OpenPage.vue'), props: true },
  { path: '/:code(PLR.*)', redirect: ({ params }) => `/open/${encodeURIComponent(String(params.code))}` },
  ...(liveServer ? liveRoutes(liveServer) : []),
  ...games.flatMap((game) => game.routes ?? []),
  { path: '/:rest(.*)', component: () => import('./pages/MissingPage.vue') },
];

/** Routes live in the fragment, so any static host serves them and a game code never reaches a server. */
export function createAppRouter(): Router {
  const router = createRouter({
    history: createWebHashHistory(),
    routes: routes(),
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its replacement is still experimental.
    async scrollBehavior(to, from, saved) {
      // Scrolling lays the page out, which is left for the frame so that opening a screen is not one long task.
      await new Promise(requestAnimationFrame);
      return saved ?? (to.path === from.path ? false : { top: 0 });
    },
  });

  router.afterEach((to, from, failure) => {
    if (failure || to.path === from.path) return;
    clearNotices();
    clearAnnouncements();
  });
  router.onError((_error, to) => notifyLoadFailure(router.resolve(to).href));
  return router;
}
