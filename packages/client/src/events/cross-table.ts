import { standingsOf, type Tournament } from '@parlour/online/event/internal';
import { namesAt } from './event-view.ts';

/** What a spreadsheet would take for a formula, or for a number, date or time. */
const FORMULA = /^[=+\-@']|^(true|false)$/i;
const FIGURES =
  /^(?=.*\d)([\d\s.,:/%et+()$€£¥-]|[ap]m?\b|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|y|ust|tember|ober|ember)?)+$/i;

/** A cell that a spreadsheet shows as text. An apostrophe keeps it from being read as anything else. */
function textCell(text: string): string {
  const plain = text.normalize('NFKC');
  const shown = FORMULA.test(plain) || FIGURES.test(plain) ? `'${text}` : text;
  return /[",;]/.test(shown) ? `"${shown.replaceAll('"', '""')}"` : shown;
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
