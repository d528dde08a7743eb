export { mainLine, sizeOf, treeAt, withLine, withMainLine, withoutBranch } from '../move-tree.ts';
export type { MoveNode, MoveTree, Path } from '../move-tree.ts';
export { treeOf } from '../records/variations.ts';
export { describeSetUp, EMPTY_BOARD, withDisc } from './editing.ts';
export { decodeStudy, encodeStudy, holdsStudyCode } from './link.ts';
export { commented, lineFrom, recordOfTree, squaresIn } from './lines.ts';
export { PICTURE_SIZE, pictureShapes, pictureSvg, type PictureShape } from './picture.ts';
export { createStudy, describeStudy, MAX_TITLE_LENGTH, recordOfStudy, STUDIES, type Study } from './study.ts';
