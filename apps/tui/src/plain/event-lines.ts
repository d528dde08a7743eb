import type { BoardView, EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { columns } from '../io/columns.ts';

/** "Board 2: Ann 40-24 Bob". */
export function boardLine({
  board,
  kind,
  names: [first = '', second = ''],
  score,
  isForfeit,
}: BoardView): string {
  const values = { board, first, second, score: score ?? '' };
  if (kind === 'bye') return t('Board {board}: {first} has a bye', values);
  if (isForfeit) return t('Board {board}: {first} {score} {second}, by forfeit', values);
  if (score !== undefined) return t('Board {board}: {first} {score} {second}', values);
  return kind === 'real'
    ? t('Board {board}: {first} against {second}, on a real board', values)
    : t('Board {board}: {first} against {second}', values);
}

export function standingsLines({ standings, tiebreakLabel }: EventView): string[] {
  const rows = standings.map(({ rank, points, tiebreak, name, isWithdrawn }) => [
    ...[rank, points, tiebreak].map(String),
    isWithdrawn ? t('{name} (withdrawn)', { name }) : name,
  ]);
  return columns([[t('Rank'), t('Points'), tiebreakLabel, t('Name')], ...rows]);
}
