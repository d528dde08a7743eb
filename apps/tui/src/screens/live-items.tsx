import { existsSync } from 'node:fs';
import { ok, type Result } from '@parlour/engine';
import type { Ticket } from '@parlour/online';
import { useEffect, useState, type ReactElement } from 'react';
import { ticketFolder } from '../storage/home.ts';
import { useIsActive, type Navigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';

// The ways into live play. They load its code only when it is wanted, so that the menu opens no slower for it.

let isLoading = false;

/** A second press, while the first one's screen is loading, opens nothing. */
function pushOnce(push: Navigation['push'], load: () => Promise<ReactElement>): void {
  if (isLoading) return;
  isLoading = true;
  void load()
    .then(push)
    .finally(() => (isLoading = false));
}

export function openInvite(push: Navigation['push'], game?: string): void {
  pushOnce(push, () => import('./invite.tsx').then(({ InviteScreen }) => <InviteScreen gameId={game} />));
}

export function openTicket(push: Navigation['push'], address: Ticket): void {
  pushOnce(push, async () => (await import('./live.tsx')).liveScreen({ kind: 'return', address }));
}

/** The room that some pasted text links to, or nothing if it holds no such link. */
export async function linkedScreen(text: string): Promise<Result<ReactElement> | undefined> {
  if (!text.includes('#/live/')) return undefined;
  const [{ parseRoomLink }, { liveScreen }] = await Promise.all([
    import('@parlour/online'),
    import('./live.tsx'),
  ]);
  const address = parseRoomLink(text);
  return address.ok ? ok(liveScreen({ kind: 'join', address: address.value })) : address;
}

/** The live games that can go on, kept up to date while the screen is in view. */
export function useTickets(): readonly Ticket[] {
  const { library } = useServices();
  const active = useIsActive();
  const [tickets, setTickets] = useState<readonly Ticket[]>([]);
  useEffect(() => {
    if (!active || !existsSync(ticketFolder())) return undefined;
    const stop = new AbortController();
    void import('../live/rooms.ts').then(({ followTickets }) =>
      followTickets(library, setTickets, stop.signal),
    );
    return () => stop.abort();
  }, [library, active]);
  return tickets;
}
