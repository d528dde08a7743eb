// For Parlour's own packages and apps. Anything here may change in any release.
export { decodeText } from './core/decode.ts';
export { findGame } from './core/find-game.ts';
export { countMoves, pointsOf } from './core/game.ts';
export { movesOf, pieceOf } from './core/layout.ts';
export { currentLocale } from './core/message.ts';
export { describeOptions, explainGame, forcedOptions } from './core/options.ts';
export { deriveSeed, freshSeed, parseSeed } from './core/random.ts';
export { messageOf } from './core/result.ts';
export { seatCounts, seatOption, seatsOf, withSeatCount } from './core/seats.ts';
export { allOf, commaList, localDate, normaliseEntry, percentOf, printable, quote } from './core/text.ts';
export { gameIds } from './games/registry.ts';
export {
  chargeMove,
  DAY_PRESETS,
  daysPerMove,
  describeTimeControl,
  formatDuration,
  formatTimeControl,
  isValidTime,
  MAX_DAYS,
  openingBalance,
  parseTimeControl,
  readClock,
  TIME_PRESETS,
} from './match/clock.ts';
export { lastNumber } from './session/narration.ts';
export { appearanceOf, createVoice, levelName, parseName, playerNames, soleSeat } from './session/players.ts';
export { Stepper, stopsOf } from './session/replay.ts';
export { snapshotOf } from './session/snapshot.ts';
export { restMsAfter } from './session/table.ts';
export { lastDecision } from './session/undo.ts';
