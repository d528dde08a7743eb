import { shallowRef, type Ref } from 'vue';
import { recall, remember } from './storage.ts';

const TAB_LOCK = 'parlour:tab';
const UPDATE_CHECK_MS = 3_600_000;

/** A newer version that is downloaded and waiting. It takes over once every tab is closed, or on request. */
export const waitingUpdate: Ref<ServiceWorker | undefined> = shallowRef();

async function register(): Promise<void> {
  // Each tab holds this lock for life, which lets them be counted.
  void navigator.locks
    .request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);
  const registration = await navigator.serviceWorker.register('./sw.js');
  const look = (): void => {
    waitingUpdate.value = (registration.active && registration.waiting) ?? undefined;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();

  // A browser looks for a new version only when a page loads, and an installed app may stay open for weeks.
  const check = (): void => void (document.hidden || registration.update().catch(() => undefined));
  document.addEventListener('visibilitychange', check);
  setInterval(check, UPDATE_CHECK_MS);
}

/** Caches the whole app, every game's opponents included, once the first screen has been painted. */
export function installOfflineSupport(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // Where the browser refuses, the app still works online, so there is nothing to tell anyone.
  requestAnimationFrame(() => setTimeout(() => void register().catch(() => undefined), 500));
}

/** Switches to the waiting version, unless another tab is open, whose game would lose the files it runs on. */
export async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return false;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waitingUpdate.value?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}

/** Asks the browser never to delete the games. It gives `true`, once only, if the person should be told that it may. */
export async function needsStorageWarning(): Promise<boolean> {
  // Over plain http there is nobody to ask.
  const isKept = 'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  if (isKept || recall('storage-warned')) return false;
  remember('storage-warned', true);
  return true;
}
