export * from './aids.ts';
export * from './dealer.ts';
export * from './results.ts';
export * from './seats.ts';
export * from './settings.ts';
export * from './sharing.ts';
export * from './setup-form.ts';
export * from './setup.ts';
