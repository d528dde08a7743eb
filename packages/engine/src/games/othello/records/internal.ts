// For Parlour's own packages and apps. Anything here may change in any release.
export { MAX_RECORDS_SIZE } from './limits.ts';
export { describeList } from './list.ts';
