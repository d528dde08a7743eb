import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createApp } from 'vue';
import App from './App.vue';
import { withAddedGames } from './games/added.ts';
import { installGames } from './games/installed.ts';
import { GAMES } from './games/list.ts';
import { createAppRouter } from './router.ts';
import { followLanguage } from './services/language.ts';
import { installOfflineSupport } from './services/offline.ts';
import { applyTheme } from './services/preferences.ts';
import { guardComposition } from './ui/composition.ts';
import { guardRepeats } from './ui/repeats.ts';

applyTheme();
guardComposition();
guardRepeats();
void withAddedGames(GAMES).then(async (games) => {
  installGames(games);
  const router = createAppRouter();
  const app = createApp(App).use(router);
  // Vue would only log an error, and those of a game file are shown with their line.
  app.config.errorHandler = (error) => reportError(error);
  void router.isReady().finally(installOfflineSupport);
  await followLanguage();
  app.mount('#app');
});
