import type { Game, OptionSpecs, OptionValues, Played, Status, Viewer, Voice } from './game.ts';
import { t } from './message.ts';
import type { Random } from './random.ts';
import { ok, refuse, type Refusal, type Result } from './result.ts';
import { normaliseEntry, oneOf, quote } from './text.ts';

/** An option may have any value of its default's type, and not just that one. */
export type AnyLike<Value> = Value extends number ? number : Value extends boolean ? boolean : string;

/** The `Shape` of a game that {@link defineGame} made. */
export interface DefinedShape<State, Move, View, Options, Event> {
  readonly options: { readonly [Name in keyof Options]: AnyLike<Options[Name]> };
  readonly state: State;
  readonly view: View;
  readonly move: Move;
  readonly event: Event;
  readonly refusal: string;
}

/** The parts of a definition from which its types are worked out. */
export interface GameCore<State, Move, View, Options, Event> {
  readonly id: string;
  readonly title: string;
  readonly seats: readonly string[];
  readonly options?: OptionSpecs<Options>;
  start(options: { readonly [Name in keyof Options]: AnyLike<Options[Name]> }, random: Random): State;
  status(state: State): Status;
  /** Without it, everyone sees the whole state. With it, the game has secrets unless `hasSecrets` is false. */
  view?(state: State, viewer: Viewer): View;
  moves(view: View): readonly Move[];
  /** The state after a move. It is given only legal ones. To word your own refusals, give `play` instead. */
  apply?(state: State, move: Move, random: Random): State;
  events?(before: View, after: View, played: Played): readonly Event[];
}

/** A {@link Game} with all left out that has a default. */
export type GameDefinition<State, Move, View, Options extends OptionValues, Event> = GameCore<
  State,
  Move,
  View,
  Options,
  Event
> &
  NoInfer<
    Partial<
      Omit<
        Game<DefinedShape<State, Move, View, Options, Event>>,
        keyof GameCore<State, Move, View, Options, Event>
      >
    >
  >;

const REQUIRED = {
  id: 'string',
  title: 'string',
  seats: 'object',
  start: 'function',
  status: 'function',
  moves: 'function',
};
const MOST_MOVES_NAMED = 12;
const SUIT_LETTERS: Readonly<Partial<Record<string, string>>> = { '♠': 's', '♥': 'h', '♦': 'd', '♣': 'c' };

/** A list or an object is written as its values, with spaces between. */
function formatAny(move: unknown): string {
  return typeof move === 'object' && move !== null
    ? Object.values(move).map(formatAny).join(' ')
    : String(move);
}

/** The same for all ways of typing a move. No keyboard has the suits, so their initials do. */
function typedForm(text: string): string {
  return normaliseEntry(
    text.replace(/[♠♥♦♣]\p{Variation_Selector}?/gu, (suit) => SUIT_LETTERS[suit.charAt(0)] ?? suit),
  );
}

function refuseMove<Code extends string>(code: Code, text: string, legal: readonly string[]): Refusal<Code> {
  const move = quote(text);
  return legal.length > MOST_MOVES_NAMED || legal.length === 0
    ? refuse(code, '{move} is not a legal move.', { move })
    : refuse(code, '{move} is not a legal move. Choose {moves}.', { move, moves: oneOf(legal) });
}

function describePlayed({ seat, move }: Played, voice: Voice): string {
  return move === undefined
    ? voice.say(seat, 'You move.', '{Name} moves.')
    : voice.say(seat, 'You play {move}.', '{Name} plays {move}.', { move });
}

/** A game file is often plain JavaScript, so its types cannot be relied on. */
function checkDefinition(given: Readonly<Record<string, unknown>>): void {
  const missing = Object.entries(REQUIRED).flatMap(([name, type]) =>
    typeof given[name] === type ? [] : [name],
  );
  if (!given.apply && !given.play) missing.push('apply (or play)');
  if (given.events && !given.describe) missing.push('describe (for its events)');
  if (missing.length > 0) throw new TypeError(`The game has no ${missing.join(', no ')}.`);
}

/**
 * Makes a {@link Game} from its rules alone, and works out its types from them. Whatever a definition gives is kept,
 * so a whole game passes through unchanged. It throws if something that has no default is missing.
 */
export function defineGame<
  State,
  Move,
  View = State,
  Options extends OptionValues = OptionValues,
  Event = Played,
>(
  definition: GameDefinition<State, Move, View, Options, Event>,
): Game<DefinedShape<State, Move, View, Options, Event>>;
export function defineGame(given: GameDefinition<unknown, unknown, unknown, OptionValues, unknown>): Game {
  checkDefinition({ ...given });
  const { summary = '', hasSecrets = given.view !== undefined } = given;
  const notationsIn = (view: unknown): string[] => game.moves(view).map((move) => game.format(move));

  function play(state: unknown, move: unknown, random: Random): Result<unknown> {
    const status = game.status(state);
    const view = game.view(state, status.over ? 'omniscient' : status.turn);
    // Search makes millions of moves, and most are plain numbers or strings, which need not be written out to be found.
    const isLegal = game.moves(view).includes(move) || notationsIn(view).includes(game.format(move));
    return isLegal
      ? ok(given.apply?.(state, move, random))
      : refuseMove('illegal', game.format(move), notationsIn(view));
  }

  function parse(text: string, view: unknown): Result<unknown, 'unreadable'> {
    const legal = notationsIn(view);
    const exact = legal.indexOf(text);
    const found = exact >= 0 ? exact : legal.map(typedForm).indexOf(typedForm(text));
    return found >= 0 ? ok(game.moves(view)[found]) : refuseMove('unreadable', text, legal);
  }

  const game: Game = {
    ...{ summary, hasSecrets, play, parse },
    rules: summary === '' ? [] : [summary],
    undoable: !hasSecrets,
    options: {},
    view: (state) => state,
    ...(!given.view && { sample: (view: unknown) => view }),
    format: formatAny,
    events: (_before, _after, played) => (played ? [played] : []),
    describe: describePlayed,
    instruct: () => t('Choose a move.'),
    ...given,
  };
  return game;
}
