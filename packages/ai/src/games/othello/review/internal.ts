// For Parlour's own packages and apps. Anything here may change in any release.
export { withDealt } from './assemble.ts';
export { reviewOptionsOf } from './controller.ts';
export { GRADE_MARKS, gradeName, isError } from './grades.ts';
export { graphHeight } from './scale.ts';
export { describeValue, formatValue } from './sentences.ts';
