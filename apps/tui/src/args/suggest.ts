const LONGEST_WORD = 40;

/** The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
function editDistance(from: string, to: string): number {
  const rows: number[][] = [];
  const cost = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= from.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= to.length; j++) {
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row[j] = Math.min(
        cost(i - 1, j) + 1,
        cost(i, j - 1) + 1,
        cost(i - 1, j - 1) + Number(from[i - 1] !== to[j - 1]),
        swapped ? cost(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return cost(from.length, to.length);
}

/** The word that was probably meant, if one is close enough. */
export function closest(typed: string, words: readonly string[]): string | undefined {
  const entry = typed.slice(0, LONGEST_WORD).toLowerCase();
  const [nearest] = words
    .map((word) => ({ word, distance: editDistance(entry, word) }))
    .filter(({ word, distance }) => distance <= (word.length > 5 ? 2 : 1))
    .sort((a, b) => a.distance - b.distance);
  return nearest?.word ?? (entry.length > 2 ? words.find((word) => word.startsWith(entry)) : undefined);
}

/** Ends a sentence about an unknown word with the word that was probably meant, or else with the advice. */
export function suggesting(opening: string, meant: string | undefined, advice: string): string {
  return meant === undefined ? `${opening}: ${advice}.` : `${opening}: did you mean "${meant}"?`;
}
