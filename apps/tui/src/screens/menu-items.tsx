import type { ListedGame } from '@parlour/client/live';
import { t, type Result } from '@parlour/engine';
import type { Library, Listing, Save } from '@parlour/engine/saves';
import { canContinue } from '@parlour/engine/saves/internal';
import type { ReactElement } from 'react';
import { gameOf, games } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import { describeSave } from '../storage/saves.ts';
import { keyOf } from '../ui/input/actions.ts';
import type { Navigation } from '../ui/navigation.ts';
import { shorten } from '../ui/text.ts';
import { describeAge } from '../ui/time.ts';
import { HistoryScreen } from './history.tsx';
import { LiveGamesScreen } from './live-games.tsx';
import { openEvents, openInvite, openSeat } from './live-items.tsx';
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
  const about = [players, t('{result}, {age}', { result, age: describeAge(save.updatedAt) })];
  return {
    label: t('Continue {title}', { title }),
    about,
    emblem: save.game,
    shortcut: keyOf('continue'),
    open,
  };
}

/** The newest few live games that can go on, and the way to all of them. */
function liveItems(live: readonly ListedGame[], library: Library, push: Navigation['push']): MenuItem[] {
  if (live.length === 0) return [];
  const offered = live.filter(({ status }) => status !== 'gone').slice(0, LIVE_GAMES_OFFERED);
  const toMove = live.filter(({ status }) => status === 'your-move').length;
  const gone = live.filter(({ status }) => status === 'gone').length;
  return [
    ...offered.map(({ id, game, players, standing, updatedAt, note }) => ({
      id,
      label: shorten(t('Live {game}: {standing}', { game, standing }), 28),
      about: [players, note ?? describeAge(updatedAt)],
      emblem: games.find((each) => each.id === game)?.id,
      open: () => openSeat(push, library, id),
    })),
    {
      id: 'live-games',
      label: t('{gone, plural, =0 {Live games ({count})} other {Live games ({count}, # gone)}}', {
        count: live.length,
        gone,
      }),
      about: [
        t('Open any of them, or remove a seat.'),
        t('It is your move in {toMove, plural, one {# game} other {# games}}.', { toMove }),
      ],
      shortcut: keyOf('liveGames'),
      open: () => push(<LiveGamesScreen />),
    },
  ];
}

function describeLibrary(listing: Listing | undefined): string[] {
  if (!listing) return [];
  const unfinished = listing.saves.filter(canContinue).length;
  return [
    t('{count, plural, one {# game} other {# games}}, {unfinished} unfinished.', {
      count: listing.saves.length,
      unfinished,
    }),
  ];
}

/** The lines of the main menu. */
export function menuItems(
  listing: Listing | undefined,
  live: readonly ListedGame[],
  library: Library,
  { push, resume }: Navigation,
  report: (result: Result<void>) => void,
): MenuItem[] {
  const opening = (screen: ReactElement) => (): void => push(screen);
  const latest = listing?.saves.find(canContinue);
  return [
    ...(latest ? [continueItem(latest, () => void resume(latest.id).then(report))] : []),
    ...liveItems(live, library, push),
    ...games.map(({ id, title, summary }, index) => ({
      label: t(title),
      about: [t(summary)],
      emblem: id,
      shortcut: String(index + 1),
      startsGroup: index === 0,
      open: opening(<SetupScreen game={gameOf(id)} />),
    })),
    {
      label: t('Play a friend live'),
      about: [t('Invite a friend on another device, or join one.')],
      shortcut: keyOf('friend'),
      open: () => openInvite(push),
    },
    {
      label: t('Club events'),
      about: [t('Run a tournament, enter one, or go back to yours.')],
      shortcut: keyOf('events'),
      open: () => openEvents(push),
    },
    {
      label: t('History'),
      about: [t('Continue, replay, share, export or import.'), ...describeLibrary(listing)],
      shortcut: keyOf('history'),
      startsGroup: true,
      open: opening(<HistoryScreen known={listing} />),
    },
    {
      label: t('Statistics'),
      about: [t('Your wins, losses and streaks at each level.')],
      shortcut: keyOf('statistics'),
      open: opening(<StatisticsScreen known={listing} />),
    },
    {
      label: t('Open a game code'),
      about: [t('Go on with a game from a browser or another terminal.')],
      shortcut: keyOf('open'),
      open: opening(<OpenScreen />),
    },
    ...games.flatMap(({ id }) =>
      (screenOf(id).menuEntries ?? []).map(({ label, summary, shortcut, isUnlisted, open }) => ({
        isUnlisted,
        label: t(label),
        about: [t(summary)],
        shortcut,
        emblem: id,
        open: () => push(open()),
      })),
    ),
    {
      label: t('Settings'),
      about: [t('Theme, colours, animation, pace and the mouse.')],
      shortcut: keyOf('settings'),
      open: opening(<SettingsScreen />),
    },
  ];
}
