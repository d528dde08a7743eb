import { countOf, type Result } from '@parlour/engine';
import { canContinue, type Listing, type Save } from '@parlour/engine/saves';
import type { Ticket } from '@parlour/online';
import type { ReactElement } from 'react';
import { gameOf, games } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import { describeSave } from '../storage/saves.ts';
import type { Navigation } from '../ui/navigation.ts';
import { shorten } from '../ui/text.ts';
import { describeAge } from '../ui/time.ts';
import { HistoryScreen } from './history.tsx';
import { openInvite, openTicket } from './live-items.tsx';
import { OpenScreen } from './open.tsx';
import { SettingsScreen } from './settings.tsx';
import { SetupScreen } from './setup.tsx';
import { StatisticsScreen } from './statistics.tsx';

export interface MenuItem {
  readonly label: string;
  /** Tells it from the others, if its label cannot. */
  readonly id?: string;
  /** What is shown beside the menu while the item is selected. */
  readonly about: readonly string[];
  readonly emblem?: string;
  readonly shortcut?: string;
  readonly isUnlisted?: boolean | undefined;
  readonly startsGroup?: boolean;
  readonly open: () => void;
}

const LIVE_GAMES_OFFERED = 3;

function continueItem(save: Save, open: () => void): MenuItem {
  const { title, players, result } = describeSave(save);
  const about = [players, `${result}, ${describeAge(save.updatedAt)}`];
  return { label: `Continue ${title}`, about, emblem: save.game, shortcut: 'c', open };
}

function describeLibrary(listing: Listing | undefined): string[] {
  if (!listing) return [];
  const unfinished = listing.saves.filter(canContinue).length;
  return [`${countOf(listing.saves.length, 'game')}, ${unfinished} unfinished.`];
}

/** The lines of the main menu. */
export function menuItems(
  listing: Listing | undefined,
  tickets: readonly Ticket[],
  { push, resume }: Navigation,
  report: (result: Result<void>) => void,
): MenuItem[] {
  const opening = (screen: ReactElement) => (): void => push(screen);
  const latest = listing?.saves.find(canContinue);
  return [
    ...(latest ? [continueItem(latest, () => void resume(latest.id).then(report))] : []),
    ...tickets.slice(0, LIVE_GAMES_OFFERED).map((ticket) => ({
      id: ticket.id,
      label: shorten(`Live ${ticket.game}: ${ticket.standing}`, 28),
      about: [ticket.players, describeAge(ticket.updatedAt)],
      emblem: games.find(({ id }) => id === ticket.game)?.id,
      open: () => openTicket(push, ticket),
    })),
    ...games.map(({ id, title, summary }, index) => ({
      label: title,
      about: [summary],
      emblem: id,
      shortcut: String(index + 1),
      startsGroup: index === 0,
      open: opening(<SetupScreen game={gameOf(id)} />),
    })),
    {
      label: 'Play a friend live',
      about: ['Invite a friend on another device, or join one.'],
      shortcut: 'f',
      open: () => openInvite(push),
    },
    {
      label: 'History',
      about: ['Continue, replay, share, export or import.', ...describeLibrary(listing)],
      shortcut: 'h',
      startsGroup: true,
      open: opening(<HistoryScreen known={listing} />),
    },
    {
      label: 'Statistics',
      about: ['Your wins, losses and streaks at each level.'],
      shortcut: 't',
      open: opening(<StatisticsScreen known={listing} />),
    },
    {
      label: 'Open a game code',
      about: ['Go on with a game from a browser or another terminal.'],
      shortcut: 'o',
      open: opening(<OpenScreen />),
    },
    ...games.flatMap(({ id }) =>
      (screenOf(id).menuEntries ?? []).map(({ label, summary, shortcut, isUnlisted, Screen }) => ({
        isUnlisted,
        label,
        about: [summary],
        shortcut,
        emblem: id,
        open: opening(<Screen />),
      })),
    ),
    {
      label: 'Settings',
      about: ['Theme, colours, animation, pace and the mouse.'],
      shortcut: 's',
      open: opening(<SettingsScreen />),
    },
  ];
}
