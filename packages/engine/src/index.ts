export { decodeText } from './core/decode.ts';
export {
  defineGame,
  type AnyLike,
  type DefinedShape,
  type GameCore,
  type GameDefinition,
} from './core/define-game.ts';
export { findGame } from './core/find-game.ts';
export { countMoves, pointsOf, wonBy, wonOnScores } from './core/game.ts';
export type { Game, Outcome, Played, Seat, Shape, Status, Verdict, Viewer, Voice } from './core/game.ts';
export { movesOf, pieceOf } from './core/layout.ts';
export type { Choosable, Face, Part, Piece, PieceColour } from './core/layout.ts';
export { currentLocale, msg, setTranslator, t, type MessageValues, type Translator } from './core/message.ts';
export { Observable } from './core/observable.ts';
export {
  describeOptions,
  explainGame,
  explainOptions,
  forcedOptions,
  resolveOptions,
} from './core/options.ts';
export type { OptionSpec, OptionSpecs, OptionValue, OptionValues } from './core/game.ts';
export { createRandom, deriveSeed, freshSeed, parseSeed, type Random } from './core/random.ts';
export { messageOf, ok, refuse, unwrap, type Problem, type Refusal, type Result } from './core/result.ts';
export { playerCount, seatCounts, seatOption, seatsOf, withSeatCount } from './core/seats.ts';
export { allOf, countOf, localDate, normaliseEntry, oneOf, printable, quote } from './core/text.ts';
export { gameIds, games, type GameId, type ShapeOf } from './games/registry.ts';
export { Forfeit, randomBot, type Bot, type Prompt } from './match/bot.ts';
export {
  chargeMove,
  DAY_PRESETS,
  daysPerMove,
  describeTimeControl,
  formatDuration,
  formatTimeControl,
  isValidTime,
  MAX_BASE_MS,
  MAX_DAYS,
  MAX_INCREMENT_MS,
  openingBalance,
  parseTimeControl,
  readClock,
  TIME_PRESETS,
} from './match/clock.ts';
export type { ClockBalance, ClockRecord, ClockState, TimeControl } from './match/clock.ts';
export { Match, type MatchSetup, type MoveRefusal } from './match/match.ts';
export { BotError, playMatch, type PlayedMatch, type PlayMatchOptions } from './match/play-match.ts';
export type { LogEntry } from './session/log.ts';
export { lastNumber, narrate, summarise, type Report, type Summary } from './session/narration.ts';
export {
  appearanceOf,
  createVoice,
  levelName,
  MAX_NAME_LENGTH,
  parseName,
  playerNames,
  soleSeat,
  type Player,
} from './session/players.ts';
export { replay, Stepper, stopsOf, type Moment, type StepperState, type Stop } from './session/replay.ts';
export { Session, type SessionOptions, type SessionRefusal } from './session/session.ts';
export { lastDecision } from './session/undo.ts';
export { snapshotOf } from './session/snapshot.ts';
export type { Assistance, Phase, Snapshot, TableFacts, TableSnapshot } from './session/snapshot.ts';
export { restMsAfter, type Table } from './session/table.ts';
