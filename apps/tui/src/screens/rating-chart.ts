const ROWS = 5;
const MOST_GAMES = 60;
/** The least span of the chart in rating points, so that a steady player's line looks steady. */
const LEAST_SPAN = 300;

/** The latest ratings as rows of text, with the scale at the left. A short history is stretched. */
export function drawRatings(history: readonly number[], mark: string): { label: string; plot: string }[] {
  const shown = history.slice(-MOST_GAMES);
  const [least, most] = [Math.min(...shown), Math.max(...shown)];
  const span = Math.max(LEAST_SPAN, most - least);
  const top = (least + most + span) / 2;
  const width = Math.min(3, Math.floor(MOST_GAMES / shown.length));
  const rowOf = (rating: number): number => Math.round(((ROWS - 1) * (top - rating)) / span);
  return Array.from({ length: ROWS }, (_, row) => ({
    label: String(Math.round(top - (span * row) / (ROWS - 1))).padStart(6),
    plot: shown
      .map((rating) => (rowOf(rating) === row ? mark : '').padEnd(width))
      .join('')
      .trimEnd(),
  }));
}
