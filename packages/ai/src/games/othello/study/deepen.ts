import type { Position } from '@parlour/engine/othello';
import { analyse, type Analysis, type AnalyseOptions } from '../analyse.ts';
import { analyseWithBook } from '../book/analysis.ts';

/** A deep search begins by clearing a large table, so small ones go first to put scores on the board at once. */
const REACHES: readonly AnalyseOptions[] = [
  { depth: 8, exactEmpties: 12 },
  { depth: 14, exactEmpties: 20 },
];
const DEEPEST: AnalyseOptions = { depth: 20, exactEmpties: 24 };

/** Scores every move ever more deeply: to 20 moves ahead, and exactly from 24 empty squares or if told to `solve`. */
export async function deepen(
  { position, solve = false }: { readonly position: Position; readonly solve?: boolean },
  controls: AnalyseOptions = {},
): Promise<Analysis> {
  let reached = 0;
  const report = (analysis: Analysis): void => {
    if (analysis.depth < reached) return;
    reached = analysis.depth;
    controls.onProgress?.(analysis);
  };
  for (const reach of REACHES) {
    const analysis = await analyseWithBook(position, { ...controls, ...reach, onProgress: report });
    if (analysis.exact) return analysis;
  }
  return analyseWithBook(position, {
    ...controls,
    ...DEEPEST,
    ...(solve && { exactEmpties: 60 }),
    onProgress: report,
  });
}

/** `analyse` with its depth beside the position, which is how a worker must be given it. */
export function analyseTo(
  { position, depth }: { readonly position: Position; readonly depth?: number },
  controls: AnalyseOptions = {},
): Promise<Analysis> {
  return analyse(position, { ...controls, depth });
}
