export * from './settings.ts';
export * from './sharing.ts';
