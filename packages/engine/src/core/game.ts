import type { Part } from './layout.ts';
import type { MessageValues } from './message.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who is looking: a seat, an onlooker who knows no secret, or one who knows them all. */
export type Viewer = Seat | 'public' | 'omniscient';

/** How a game ended for one seat. */
export type Verdict = 'win' | 'loss' | 'draw';

/** How a game ended. Its lists are indexed by seat. */
export interface Outcome {
  readonly verdicts: readonly Verdict[];
  readonly scores?: readonly number[];
  readonly resigned?: Seat;
  /** The seat whose clock ran out. */
  readonly timedOut?: Seat;
  /** Set if the players agreed to a draw. */
  readonly agreed?: true;
}

/** Whose turn it is, or how the game ended. */
export type Status = { readonly over: false; readonly turn: Seat } | ({ readonly over: true } & Outcome);

/** What an option can hold. */
export type OptionValue = boolean | number | string;

/** A game's options by name. Names are camel-case; the flag for `maxTake` is `--max-take`. */
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** Describes one option, with enough to validate it and to draw a control for it. */
export type OptionSpec = { readonly label: string; readonly help: string } & (
  | { readonly kind: 'toggle'; readonly default: boolean }
  | {
      readonly kind: 'integer';
      readonly default: number;
      readonly min: number;
      readonly max: number;
      /** Set by `playerCount`, on the option that says how many of the seats are in play. */
      readonly countsSeats?: true;
    }
  | {
      readonly kind: 'choice';
      readonly default: string;
      readonly choices: readonly string[];
      /** What to call a choice, if not by its value. */
      readonly labels?: Readonly<Record<string, string>>;
    }
  | { readonly kind: 'text'; readonly default: string }
);

/** A description for each of a game's options, with a default of that option's type. */
export type OptionSpecs<Options> = {
  readonly [Name in keyof Options]: OptionSpec & { readonly default: Options[Name] };
};

/** Names the types of one game. All of them are plain, immutable data. */
export interface Shape {
  readonly options: OptionValues;
  readonly state: unknown;
  readonly view: unknown;
  readonly move: unknown;
  readonly event: unknown;
  /** The codes with which the game refuses a move. */
  readonly refusal: string;
}

/** Who made a move, and what it was. */
export interface Played {
  readonly seat: Seat;
  /** In the game's notation. It is left out for a viewer who did not see it made. */
  readonly move?: string;
}

/** Lets a game write sentences without knowing who sits where. */
export interface Voice {
  /** "You take" or "Ann takes", given `take` and `takes`. */
  does(seat: Seat, plainVerb: string, thirdPersonVerb: string): string;
  /** "your" or "Ann's". */
  whose(seat: Seat): string;
  /**
   * One of two whole messages, which can be translated: the first if the seat is the reader's. In the second, `{name}`
   * is the player, and `{Name}` is the same at the start of a sentence.
   */
  say(seat: Seat, toYou: string, ofAnother: string, values?: MessageValues): string;
}

/**
 * The rules of one game, as pure functions. Only `status`, `view` and `play` are given the state; the rest
 * work from views, so they cannot betray a secret. `Game` with no type argument stands for any game.
 */
export interface Game<T extends Shape = Shape> {
  readonly id: string;
  readonly title: string;
  /** The name of the game file that it came from, whose rules may change. The app that loads it sets this. */
  readonly file?: string;
  /** One line for a menu. */
  readonly summary: string;
  /** The classic rules, in a few short paragraphs. */
  readonly rules: readonly string[];
  /** What each seat is called, such as Black and White. With a `playerCount` option, the first so many play. */
  readonly seats: readonly string[];
  readonly undoable: boolean;
  /** Whether the game can end in a draw, so that the players of a live one may agree to it. */
  readonly drawable?: boolean;
  /** Whether seats know different things, so that a shared screen must be handed over. */
  readonly hasSecrets: boolean;
  /** In a game with secrets, set this if every move is made in the open. Otherwise only its player is told what it was. */
  readonly showsMoves?: boolean;
  /** Validation, forms, menus and flags all follow from this. */
  readonly options: OptionSpecs<T['options']>;
  /** The summary and the rules as they are under these options. Without this, house rules are listed before the classic ones. */
  explain?(options: T['options']): Pick<Game, 'summary' | 'rules'>;
  /** Refuses options that cannot go together, and fills in those that others imply. */
  reconcile?(options: T['options']): Result<T['options'], 'bad-option'>;

  start(options: T['options'], random: Random): T['state'];
  status(state: T['state']): Status;
  /** All that this viewer may know, including the options and the public history. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Plays for the seat whose turn it is. It is never called once the game is over. */
  play(state: T['state'], move: T['move'], random: Random): Result<T['state'], T['refusal']>;
  /**
   * How the game ends if this seat resigns or runs out of time. By default that seat loses. The other of two then wins,
   * and among more, the rest draw.
   */
  leave?(state: T['state'], seat: Seat): Pick<Outcome, 'verdicts' | 'scores'>;

  /** A state that this view could have come from. With no secrets it is `(view) => view`. Search needs it. */
  sample?(view: T['view'], random: Random): T['state'];
  /** In a game with secrets, the mover's view while a move is on its way to a server, or why it will be refused. */
  anticipate?(view: T['view'], move: T['move']): Result<T['view'], T['refusal']>;
  /** Whether the game is in an opening stage that all seats can play at once, as no seat's moves bear on another's. */
  isPreparing?(view: T['view']): boolean;
  /** The legal moves, given the view of the seat whose turn it is. */
  moves(view: T['view']): readonly T['move'][];
  /** A move that is made for the player, such as a pass. */
  forced?(view: T['view']): T['move'] | undefined;
  /** The moves of this turn that have had no effect yet, such as the aims of a salvo. Any may be withdrawn. */
  pending?(view: T['view']): readonly T['move'][];
  /** What one move did, as the owner of these two views saw it. */
  events(before: T['view'], after: T['view'], played?: Played): readonly T['event'][];

  /** A move as saves hold it. */
  format(move: T['move']): string;
  /** Whether a move, as `format` wrote it, gets a number. Passes and placements do not. All do by default. */
  isNumbered?(notation: string): boolean;
  /** Reads a typed move. It need not be legal: `play` says why it is not. */
  parse(text: string, view: T['view']): Result<T['move'], 'unreadable'>;
  /** An event as a sentence. That of a pending move may be empty, to keep it out of the log. */
  describe(event: T['event'], voice: Voice): string;
  /** The latest news, given the events of every move so far. It is the last event's sentence by default. */
  recap?(moves: readonly (readonly T['event'][])[], voice: Voice): readonly string[];
  /**
   * A view as things on a table, for every app to draw. `moves` are the legal ones on the viewer's turn, and none at
   * other times. Without this, the view's fields are shown by name.
   */
  layout?(view: T['view'], moves: readonly T['move'][]): readonly Part<T['move']>[];
  /** What the player to move is asked to do. */
  instruct(view: T['view']): string;
  /** The score of a finished game, as a phrase. `you` is the seat of the only reader, if there is just one. */
  describeScore?(view: T['view'], you?: Seat): string;
}

/** The status of a game that `winner` won, or that was drawn if there is no winner. */
export function wonBy(
  winner: Seat | undefined,
  scores?: readonly number[],
  seats: number = Math.max(2, scores?.length ?? 0),
): Status & Outcome {
  const verdictFor = (seat: Seat): Verdict =>
    winner === undefined ? 'draw' : seat === winner ? 'win' : 'loss';
  const verdicts = Array.from({ length: seats }, (_, seat) => verdictFor(seat));
  return { over: true, verdicts, ...(scores && { scores }) };
}

/** The status of a game that the best score won. Seats that share the best score draw. */
export function wonOnScores(
  scores: readonly number[],
  wins: 'highest' | 'lowest' = 'highest',
): Status & Outcome {
  const best = wins === 'highest' ? Math.max(...scores) : Math.min(...scores);
  const verdict = scores.indexOf(best) === scores.lastIndexOf(best) ? 'win' : 'draw';
  return { over: true, verdicts: scores.map((score) => (score === best ? verdict : 'loss')), scores };
}

/** Each seat's share of a game's one point. The winners share it, or else those who drew. */
export function pointsOf({ verdicts }: Pick<Outcome, 'verdicts'>): number[] {
  const best = verdicts.includes('win') ? 'win' : 'draw';
  const sharers = verdicts.filter((verdict) => verdict === best).length;
  return verdicts.map((verdict) => (verdict === best ? 1 / sharers : 0));
}

/** The seat that lost by resigning or on time, if the game ended in either way. */
export function forfeiter({ resigned, timedOut }: Outcome): Seat | undefined {
  return resigned ?? timedOut;
}

/** How many of these moves, in the game's notation, get a number. */
export function countMoves(game: Game, notations: readonly string[]): number {
  return notations.filter((notation) => game.isNumbered?.(notation) ?? true).length;
}
