import {
  formatPoints,
  outcomeOf,
  type BoardView,
  type EventView,
  type StandingView,
} from '@parlour/client/events';
import { t } from '@parlour/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { gameOf } from '../../games/installed.ts';
import { clamp, useRoom } from '../../ui/layout.ts';
import { fit, fitRight, shorten } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { inView, Row } from '../../ui/widgets/list.tsx';

const WIDEST = 100;
const CELL_COLUMNS = 5;

/** A table as text: its heading, and its lines, of which this device's own are marked. */
export interface Lines {
  readonly heading: string;
  readonly lines: readonly { readonly text: string; readonly isOwn: boolean }[];
}

export function tableWidth(columns: number): number {
  return Math.min(columns, WIDEST) - 2;
}

export function pairingLines(view: EventView, boards: readonly BoardView[], width: number): Lines {
  const half = Math.floor((width - 21) / 2);
  const line = (number: string, [first = '', second = '']: readonly string[], outcome: string): string =>
    `${number.padStart(3)}  ${fit(first, half)} ${fit(second, half)} ${outcome}`;
  return {
    heading: line(
      '#',
      gameOf(view.game).seats.map((seat) => t(seat)),
      t('Result'),
    ),
    lines: boards.map((board) => ({
      text: line(String(board.board), board.names, outcomeOf(board)),
      isOwn: board.ownSeat !== undefined,
    })),
  };
}

/** The cross-table, with as many of the latest rounds as fit. */
export function standingLines({ standings, rounds, tiebreakLabel }: EventView, width: number): Lines {
  const shown = clamp(Math.floor((width - 45) / CELL_COLUMNS), 0, rounds.length);
  const nameColumns = width - 23 - shown * CELL_COLUMNS;
  const line = (
    rank: string,
    name: string,
    points: string,
    tiebreak: string,
    cells: readonly string[],
  ): string =>
    `${rank.padStart(3)}  ${fit(name, nameColumns)}` +
    (rounds.length === 0 ? '' : fitRight(points, 7) + fitRight(shorten(tiebreak, 10), 11)) +
    cells
      .slice(rounds.length - shown)
      .map((cell) => fitRight(cell, CELL_COLUMNS))
      .join('');
  function nameOf({ name, isWithdrawn, isLive }: StandingView): string {
    if (isWithdrawn) return t('{name} (withdrawn)', { name });
    return isLive || rounds.length > 0 ? name : t('{name} (real board)', { name });
  }
  return {
    heading: line(
      '#',
      t('Name'),
      t('Points'),
      tiebreakLabel,
      rounds.map((_, index) => t('R{round}', { round: index + 1 })),
    ),
    lines: standings.map((each, index) => ({
      text: line(
        String(rounds.length > 0 ? each.rank : index + 1),
        nameOf(each),
        formatPoints(each.points),
        formatPoints(each.tiebreak),
        each.cells,
      ),
      isOwn: each.isYou,
    })),
  };
}

interface TableProps extends Lines {
  readonly rows: number;
  readonly selected?: number;
  readonly onClick?: (index: number) => void;
}

export function LineTable({ heading, lines, rows, selected, onClick }: TableProps): ReactElement {
  const { text } = useTheme();
  return (
    <Box flexDirection="column" flexGrow={1} width={tableWidth(useRoom().columns) + 2}>
      <Text {...text.muted} wrap="truncate">
        {lines.length > 0 ? `  ${heading}` : `  ${t('Nobody has entered yet.')}`}
      </Text>
      {inView(lines, selected ?? 0, rows - 1).map(([line, index]) => (
        <Row key={index} selected={index === selected} onClick={() => onClick?.(index)}>
          <Text {...(line.isOwn && index !== selected && text.accent)}>{line.text}</Text>
        </Row>
      ))}
    </Box>
  );
}
