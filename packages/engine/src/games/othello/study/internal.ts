// For Parlour's own packages and apps. Anything here may change in any release.
export { glyphText, MOVE_SIGNS, sizeOf, treeAt, withMainLine, withoutBranch } from '../move-tree.ts';
export { cleanComment, cleanDetail } from '../records/record.ts';
export { commented, describeMark, parseMark, signed } from './annotating.ts';
export { gameOf } from './content.ts';
export { describeSetUp, EMPTY_BOARD, withDisc } from './editing.ts';
export { lineFrom, squaresIn } from './lines.ts';
export { holdsStudyCode } from './link.ts';
export { BOARD_AREA, markShapes, PICTURE_SIZE, pictureShapes } from './picture.ts';
export { describeStudy, MAX_TITLE_LENGTH } from './study.ts';
