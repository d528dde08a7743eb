import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createApp } from 'vue';
import App from './App.vue';
import { installGames } from './games/installed.ts';
import { GAMES } from './games/list.ts';
import { createAppRouter } from './router.ts';
import { installOfflineSupport } from './services/offline.ts';
import { applyTheme } from './services/preferences.ts';
import { guardRepeats } from './ui/repeats.ts';

installGames(GAMES);
const router = createAppRouter();
applyTheme();
guardRepeats();
createApp(App).use(router).mount('#app');
void router.isReady().finally(installOfflineSupport);
