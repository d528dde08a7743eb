export type { BotSource } from './computer-seats.ts';
export type { ServedGame } from './deal.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export { startServer, type RunningServer, type ServerOptions } from './server.ts';
