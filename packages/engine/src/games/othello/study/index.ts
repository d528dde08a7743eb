export { glyphText, mainLine, MOVE_SIGNS, sizeOf, treeAt } from '../move-tree.ts';
export { withAnnotations, withLine, withMainLine, withoutBranch } from '../move-tree.ts';
export type { Annotations, Mark, MoveNode, MoveTree, Path } from '../move-tree.ts';
export { cleanComment, cleanDetail } from '../records/record.ts';
export { treeOf } from '../records/variations.ts';
export { gameOf, type StudyContent } from './content.ts';
export { StudyDraft, type Edit } from './draft.ts';
export { describeSetUp, EMPTY_BOARD, withDisc } from './editing.ts';
export type { Conflict } from './fields.ts';
export { decodeStudy, encodeStudy, holdsStudyCode } from './link.ts';
export { lineFrom, squaresIn } from './lines.ts';
export {
  BOARD_AREA,
  markShapes,
  PICTURE_SIZE,
  pictureShapes,
  pictureSvg,
  type PictureShape,
} from './picture.ts';
export { describeStudy, MAX_TITLE_LENGTH, recordOfStudy, STUDIES, type Study } from './study.ts';
export { commented, describeMark, marked, parseMark, signed } from './annotating.ts';
