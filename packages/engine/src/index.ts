export {
  defineGame,
  type AnyLike,
  type DefinedShape,
  type GameCore,
  type GameDefinition,
} from './core/define-game.ts';
export {
  wonBy,
  wonOnScores,
  type Game,
  type OptionSpec,
  type OptionSpecs,
  type OptionValue,
  type OptionValues,
  type Outcome,
  type Played,
  type Seat,
  type Shape,
  type Status,
  type Verdict,
  type Viewer,
  type Voice,
} from './core/game.ts';
export type { Choosable, Face, Part, Piece, PieceColour } from './core/layout.ts';
export { msg, setTranslator, t, type MessageValues, type Translator } from './core/message.ts';
export { Observable } from './core/observable.ts';
export { resolveOptions } from './core/options.ts';
export { createRandom, type Random } from './core/random.ts';
export { ok, refuse, unwrap, type Problem, type Refusal, type Result } from './core/result.ts';
export { playerCount } from './core/seats.ts';
export { oneOf } from './core/text.ts';
export { games, type GameId, type ShapeOf } from './games/registry.ts';
export { Forfeit, randomBot, type Bot, type Prompt } from './match/bot.ts';
export type { ClockBalance, ClockRecord, ClockState, TimeControl } from './match/clock.ts';
export { Match, type MatchSetup, type MoveRefusal } from './match/match.ts';
export { BotError, playMatch, type PlayedMatch, type PlayMatchOptions } from './match/play-match.ts';
export type { LogEntry } from './session/log.ts';
export { narrate, type Report, type Summary } from './session/narration.ts';
export type { Player } from './session/players.ts';
export { replay, type Moment, type Stop } from './session/replay.ts';
export { Session, type SessionOptions, type SessionRefusal } from './session/session.ts';
export type { Assistance, Phase, Snapshot, TableSnapshot } from './session/snapshot.ts';
export type { Table } from './session/table.ts';
