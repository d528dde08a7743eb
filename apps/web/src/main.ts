import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createApp } from 'vue';
import App from './App.vue';
import { router } from './router.ts';
import { installOfflineSupport } from './services/offline.ts';
import { applyTheme } from './services/preferences.ts';
import { guardRepeats } from './ui/repeats.ts';

applyTheme();
guardRepeats();
createApp(App).use(router).mount('#app');
void router.isReady().finally(installOfflineSupport);
