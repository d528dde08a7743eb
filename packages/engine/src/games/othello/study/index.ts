export {
  mainLine,
  withLine,
  type Annotations,
  type Mark,
  type MoveNode,
  type MoveTree,
  type Path,
} from '../move-tree.ts';
export { treeOf } from '../records/variations.ts';
export { marked } from './annotating.ts';
export type { StudyContent } from './content.ts';
export { StudyDraft, type Edit } from './draft.ts';
export type { Conflict } from './fields.ts';
export { decodeStudy, encodeStudy } from './link.ts';
export { pictureSvg } from './picture.ts';
export { recordOfStudy, STUDIES, type Study } from './study.ts';
