import { ok, type Result } from '@parlour/engine';
import type { Library } from '@parlour/engine/saves';
import type { ReactElement } from 'react';
import { games } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import { loadLiveGames } from '../live/load.ts';
import type { Navigation } from '../ui/navigation.ts';

// The ways into live play. They load its code only when it is wanted, so that the menu opens no slower for it.

export function openInvite(push: Navigation['push'], game?: string): void {
  push(import('./invite.tsx').then(({ InviteScreen }) => <InviteScreen gameId={game} />));
}

export function openGamesLink(push: Navigation['push']): void {
  push(import('./games-link.tsx').then(({ GamesLinkScreen }) => <GamesLinkScreen />));
}

async function takeSeats(link: string, library: Library): Promise<Result<ReactElement>> {
  const [{ liveGamesIn }, { LiveGamesScreen }] = await Promise.all([
    import('../live/rooms.ts'),
    import('./live-games.tsx'),
  ]);
  const taken = await liveGamesIn(library).takeIn(link);
  return taken.ok ? ok(<LiveGamesScreen arrival={taken.value} />) : taken;
}

export function openEvents(push: Navigation['push']): void {
  push(import('./event/list.tsx').then(({ EventsScreen }) => <EventsScreen />));
}

export function openSeat(push: Navigation['push'], library: Library, id: string): void {
  push(
    Promise.all([import('./online.tsx'), loadLiveGames(library)]).then(async ([{ liveScreen }, live]) => {
      const address = await live?.seat(id);
      return address && liveScreen({ kind: 'return', address });
    }),
  );
}

/** The room, the event or the screen of a game's own, that some pasted text links to, or nothing if it holds no such link. */
export async function linkedScreen(
  text: string,
  library: Library,
): Promise<Result<ReactElement> | undefined> {
  if (text.includes('#/seats/')) return takeSeats(text, library);
  if (!/#\/(live|event)\//.test(text))
    return (await Promise.all(games.flatMap(({ id }) => screenOf(id).screenOfCode?.(text) ?? []))).find(
      Boolean,
    );
  const [{ isEventLink, parseEventLink, parseRoomLink }, { preferOwnSeat }, { liveScreen }] =
    await Promise.all([
      import('@parlour/online/internal'),
      import('../live/rooms.ts'),
      import('./online.tsx'),
    ]);
  if (isEventLink(text)) {
    const event = parseEventLink(text);
    return event.ok ? ok(liveScreen({ kind: 'event', address: event.value, isJoining: true })) : event;
  }
  const address = parseRoomLink(text);
  if (!address.ok) return address;
  const request = await preferOwnSeat({ kind: 'join', address: address.value }, library);
  return request.ok ? ok(liveScreen(request.value)) : request;
}
