import { t } from '@parlour/engine';
import { currentLocale, formatDuration } from '@parlour/engine/internal';
import type { EventController } from './event-controller.ts';
import type { BoardView, EventView } from './event-view.ts';

export function tellCountdown(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return seconds < 60
    ? t('The next round starts in {seconds, plural, one {# second} other {# seconds}}.', { seconds })
    : t('The next round starts in {time}.', { time: formatDuration(seconds * 1000) });
}

/** "3½", as tables of results write it. */
export function formatPoints(points: number): string {
  const whole = Math.floor(points).toLocaleString(currentLocale(), { useGrouping: false });
  return points % 1 === 0 ? whole : `${points < 1 ? '' : whole}½`;
}

/** A board's result, or what stands in its place. */
export function outcomeOf({ kind, score, isForfeit }: BoardView): string {
  if (kind === 'bye') return t('bye');
  if (score === undefined) return kind === 'live' ? t('playing') : t('real board');
  return isForfeit ? t('{score} forfeit', { score }) : score;
}

/** What to ask of an organiser who is to type a board's result. */
export function askForResult(board: BoardView, view: EventView | undefined): string {
  const [first = '', second = ''] = board.names;
  const request = view?.countsScores
    ? t('Give the score of {first} and then of {second}, such as 40-24. A win without one takes all.', {
        first,
        second,
      })
    : t('Give 1-0 if {first} won, 0-1 if {second} did, or draw.', { first, second });
  return board.room && board.isPending ? `${request} ${t('That stops their game.')}` : request;
}

/** The names in some typed or pasted text, one on each line. A row of a spreadsheet is one name. */
export function splitNames(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replaceAll('\t', ' ').trim())
    .filter((name) => name !== '');
}

/** A name for an exported file, which any system accepts. */
export function eventFileName({ title }: EventView, format: string): string {
  return `${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'event'}.${format}`;
}

/** One of an event's links, with what to say beside it. */
export interface EventLink {
  readonly id: 'everyone' | 'organiser' | 'player';
  readonly title: string;
  readonly about: string;
  readonly link: string;
}

/** The links that this device can give. All but the first are secret. */
export function linksOf({ link, organiserLink, playerLink }: EventController): EventLink[] {
  const all = [
    {
      id: 'everyone',
      link,
      title: t('Share the event'),
      about: t('Anyone with this link can enter or watch.'),
    },
    {
      id: 'organiser',
      link: organiserLink,
      title: t('Move the key'),
      about: t(
        'Open this on another device of yours. Keep it to yourself: whoever has it can start rounds and change results.',
      ),
    },
    {
      id: 'player',
      link: playerLink,
      title: t('Play on another device'),
      about: t('Open this on another device of yours. Keep it to yourself: whoever has it can play for you.'),
    },
  ] as const;
  return all.flatMap((each) => (each.link === undefined ? [] : [{ ...each, link: each.link }]));
}
