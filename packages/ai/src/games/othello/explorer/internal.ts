// For Parlour's own packages and apps. Anything here may change in any release.
export { ARCHIVE_CREDIT } from './archive.ts';
export { describeNoGames, EXPLORER_SOURCES } from './explorer.ts';
export { scoreShare } from './figures.ts';
