import { namesAt } from './event-view.ts';
import { standingsOf, type Tournament } from '@parlour/online/event';

/** A cell that a spreadsheet shows as it is. An apostrophe keeps it from being read as a formula, number or date. */
function textCell(text: string): string {
  const isRisky = /^[=+\-@']|^[\d\s.,:/%e+()$€£¥-]*\d[\d\s.,:/%e+()$€£¥-]*$|^(true|false)$/i.test(
    text.normalize('NFKC'),
  );
  const shown = isRisky ? `'${text}` : text;
  return /[",;\t]/.test(shown) ? `"${shown.replaceAll('"', '""')}"` : shown;
}

/** The cross-table as CSV. Its headings stay English, since programs read them. */
export function crossTable(event: Tournament, seats: readonly string[]): string {
  const { rounds, players, brightwell } = event;
  const [computer = ''] = namesAt(event, { players: [null] });
  const columns = ['opponent', 'seat', 'points', ...(brightwell ? ['score'] : [])];
  const headings = [
    'Rank',
    'Name',
    'Points',
    'Tiebreak',
    ...rounds.flatMap((_, round) => columns.map((column) => `Round ${round + 1} ${column}`)),
  ];
  const lines = standingsOf(event).map(({ rank, name, points, tiebreak, encounters }) => [
    ...[rank, textCell(name), points, tiebreak],
    ...encounters.flatMap(({ kind, opponent = -1, seat = -1, points: won, score }) => {
      const against = { game: players[opponent]?.name ?? '', computer, bye: '(bye)', absent: '' }[kind];
      return [textCell(against), textCell(seats[seat] ?? ''), won ?? '', score ?? ''].slice(
        0,
        columns.length,
      );
    }),
  ]);
  // Without the mark, a spreadsheet takes the file for its own code page.
  return `\ufeff${[headings, ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`;
}
