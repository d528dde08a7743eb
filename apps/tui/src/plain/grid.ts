import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';

/** A square board with a letter over each column and a number beside each row. */
export function drawGrid(letters: string, cellAt: (square: number) => string): string[] {
  const size = letters.length;
  const line = (label: string, cells: readonly string[]): string => [label.padStart(2), ...cells].join(' ');
  const columns = Array.from(letters);
  return [
    line('', columns),
    ...columns.map((_, row) =>
      line(
        String(row + 1),
        columns.map((_, column) => cellAt(row * size + column)),
      ),
    ),
  ];
}

/** "Label: a, b, c.", or "Label: none." */
export function listed(label: string, items: readonly string[]): string {
  return items.length > 0
    ? t('{label}: {items}.', { label, items: commaList(items) })
    : t('{label}: none.', { label });
}
