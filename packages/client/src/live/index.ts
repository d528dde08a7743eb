export * from './invitation.ts';
export * from './live-games.ts';
export type { ListedGame, SeatStatus } from './listed-game.ts';
export * from './play-seat.ts';
export * from './notifications.ts';
export * from './turn.ts';
