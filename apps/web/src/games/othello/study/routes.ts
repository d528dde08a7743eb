import type { OpenedAnalysis } from '@parlour/ai/othello/study';
import { formatPosition, type Position } from '@parlour/engine/othello';
import { setUpOf, transcriptOf } from '@parlour/engine/othello/records';
import { decodeStudy, encodeStudy, type Path } from '@parlour/engine/othello/study';
import { holdsStudyCode } from '@parlour/engine/othello/study/internal';
import type { RouteLocationRaw } from 'vue-router';

/** The parts of the analysis board's address that say what is on it. Only one way is used at a time. */
export const SOURCE_KEYS = ['saved', 'played', 'study', 'position', 'moves'] as const;

export type SourceQuery = Partial<Record<(typeof SOURCE_KEYS)[number], string>>;

/** An address holds the whole analysis, so that it can be reloaded or sent. One that is too large keeps its main line. */
export function sourceQuery({ record, title = record.title ?? '' }: OpenedAnalysis): SourceQuery {
  const { tree, black, white, event, date, recorded, properties } = record;
  const isPlain = !(tree ?? black ?? white ?? event ?? date ?? recorded ?? properties) && title === '';
  const code = isPlain ? undefined : encodeStudy(title, record);
  return code?.ok
    ? { study: code.value }
    : { position: setUpOf(record.start), moves: transcriptOf(record) || undefined };
}

/** The start is written out, since no `at` means the end of the main line. */
export const atQuery = (path: Path): string => transcriptOf({ moves: path }) || 'start';

export function analysisRoute(opened: OpenedAnalysis, path?: Path): RouteLocationRaw {
  return { path: '/othello/analysis', query: { ...sourceQuery(opened), at: path && atQuery(path) } };
}

/** A damaged code goes to the board too, which says what is wrong with it. */
export function routeOfStudyCode(text: string): RouteLocationRaw | undefined {
  if (!holdsStudyCode(text)) return undefined;
  const opened = decodeStudy(text);
  return opened.ok ? analysisRoute(opened.value, []) : { path: '/othello/analysis', query: { study: text } };
}

export function savedStudyRoute(saved: string, path: Path): RouteLocationRaw {
  return { path: '/othello/analysis', query: { saved, at: atQuery(path) } };
}

export function editorRoute(position: Position): RouteLocationRaw {
  return { path: '/othello/editor', query: { position: formatPosition(position) } };
}
