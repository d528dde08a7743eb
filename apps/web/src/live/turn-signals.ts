// Tells a person of their turns outside the page: on the installed app's icon, and by notifications.
import { countOwnMoves, type ListedGame, type LiveGames, type TurnNotifications } from '@parlour/client/live';
import type { EventPass } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import type { Ticket } from '@parlour/online';
import { eventLink, formatRoomCode, SEAT_TAG_LENGTH } from '@parlour/online/internal';
import { watch } from 'vue';
import { typeset } from '../ui/words.ts';
import type { NotesName, TurnNote, TurnNotes } from './turn-notes.ts';

const NOTES: NotesName = 'turn-notes';
/** A refresh writes many seats in a burst. */
const SETTLE_MS = 100;

export function pathOfSeat({ code, id }: ListedGame): string {
  return `/live/${formatRoomCode(code)}?as=${id}`;
}

async function tagOf(token: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(token)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .slice(0, SEAT_TAG_LENGTH);
}

async function leaveNotes(
  tickets: readonly Ticket[],
  games: readonly ListedGame[],
  places: readonly EventPass[],
): Promise<void> {
  const byTag: Record<string, TurnNote> = {};
  const waiting: string[] = [];
  for (const game of games) {
    const tag = await tagOf(tickets.find(({ id }) => id === game.id)?.token ?? '');
    byTag[tag] = { body: typeset(`${game.title} · ${game.players}`), path: `#${pathOfSeat(game)}` };
    if (game.status === 'your-move') waiting.push(tag);
  }
  // All of a player's games in an event have one token, and the event's page opens whichever is current.
  for (const { code, secret, title } of places)
    byTag[await tagOf(secret)] = { body: title, path: eventLink({ server: '', code }) };
  const notes: TurnNotes = { title: t('Your move'), lang: currentLocale(), byTag, waiting };
  await (await caches.open(NOTES)).put(NOTES, Response.json(notes));
}

/** Keeps the badge and the notifications in step with the games. Call the returned function when a seat is written. */
export function signalTurns(live: LiveGames, notifications: TurnNotifications | undefined): () => void {
  async function signal(): Promise<void> {
    const tickets = await live.reload();
    if ('setAppBadge' in navigator)
      void navigator.setAppBadge(countOwnMoves(live.snapshot())).catch(() => undefined);
    await notifications?.update();
    if (notifications?.snapshot().isOn)
      await leaveNotes(tickets, live.snapshot().games, await notifications.places());
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  function signalSoon(): void {
    clearTimeout(timer);
    // Without its notes, a notification still comes, and opens the home page.
    timer = setTimeout(() => void signal().catch(() => undefined), SETTLE_MS);
  }
  live.subscribe(signalSoon);
  watch(currentLocale, signalSoon, { immediate: true });

  // A page that shows one game must still count the turns that have come in the others.
  const catchUp = (): void => void live.refresh('active');
  let wasOn = false;
  notifications?.subscribe(({ isOn }) => {
    if (isOn && !wasOn) void live.refresh('active').then(signalSoon);
    wasOn = isOn;
  });
  if (notifications) navigator.serviceWorker.addEventListener('message', catchUp);
  return signalSoon;
}
