// The part of the service worker that shows notifications. It is built alone, so it may import only types.
import type { NotesName, TurnNotes } from './turn-notes.ts';

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface OpenWindow {
  readonly url: string;
  focus(): Promise<unknown>;
  postMessage(message: NotesName): void;
}

/** As much of a service worker's scope as is used. Its own types cannot be loaded beside a page's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly navigator: Partial<Pick<Navigator, 'setAppBadge'>>;
  readonly clients: { matchAll(): Promise<OpenWindow[]>; openWindow(url: string): Promise<unknown> };
  addEventListener(
    type: 'push',
    listener: (event: LastingEvent & { data: { json(): unknown } | null }) => void,
  ): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: LastingEvent & { notification: Notification }) => void,
  ): void;
};

const NOTES: NotesName = 'turn-notes';
const NO_NOTES: TurnNotes = { title: 'Parlour', lang: '', byTag: {}, waiting: [] };

async function showTurn(tag: string): Promise<void> {
  const cache = await caches.open(NOTES);
  const notes = ((await (await cache.match(NOTES))?.json()) as TurnNotes | undefined) ?? NO_NOTES;
  const { body = '', path = '' } = notes.byTag[tag] ?? {};
  const options = { body, tag, renotify: true, lang: notes.lang, icon: 'icon-192.png', data: path };
  await self.registration.showNotification(notes.title, options);

  const waiting = [...new Set([...notes.waiting, tag])];
  await cache.put(NOTES, Response.json({ ...notes, waiting }));
  for (const page of await self.clients.matchAll()) page.postMessage(NOTES);
  await self.navigator.setAppBadge?.(waiting.length);
}

async function openGame(path: string): Promise<unknown> {
  const url = self.registration.scope + path;
  const [room] = url.split('?');
  const page = (await self.clients.matchAll()).find((each) => each.url === room);
  return page ? page.focus() : self.clients.openWindow(url);
}

// A device that was off gets its pushes together, and each must count the one before.
let showing: Promise<unknown> = Promise.resolve();
self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { tag } = event.data.json() as { tag: string };
  const show = (): Promise<void> => showTurn(tag);
  event.waitUntil((showing = showing.then(show, show)));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data as string));
});
