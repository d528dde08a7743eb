import { wonBy, type Game, type Seat } from '../../core/game.ts';
import { msg, t } from '../../core/message.ts';
import { ok, refuse, unwrap, type Refusal } from '../../core/result.ts';
import { normaliseEntry, quote } from '../../core/text.ts';
import { flanks, isFinished, legalMoves, mustPass, playMove, type Flank, type OthelloMove } from './moves.ts';
import { colourName, formatPosition, moveName, parsePosition } from './notation.ts';
import { countDiscs, discAt, START, tournamentScore, type Colour, type Position } from './position.ts';
import { isSquare, parseSquare, squareName, type Square } from './square.ts';

/** `start` is a position as `formatPosition` writes it, or empty for the standard start. */
export type OthelloOptions = { readonly start: string };

/** The board and how it came about. Nothing is secret, so this is the state too. */
export interface OthelloView {
  readonly options: OthelloOptions;
  readonly start: Position;
  /** Every move since `start`, passes included. */
  readonly history: readonly OthelloMove[];
  readonly position: Position;
}

/** A disc that was placed, with the lines that it flipped, or a pass. */
export type OthelloEvent =
  | {
      readonly type: 'placed';
      readonly colour: Colour;
      readonly square: Square;
      readonly flanks: readonly Flank[];
    }
  | { readonly type: 'passed'; readonly colour: Colour };

/** The types of Othello. Seat 0 is always Black, even when White moves first from a set-up position. */
export interface Othello {
  readonly options: OthelloOptions;
  readonly state: OthelloView;
  readonly view: OthelloView;
  readonly move: OthelloMove;
  readonly event: OthelloEvent;
  readonly refusal: 'off-board' | 'occupied' | 'no-flank' | 'must-move';
}

/** The colour of each seat. */
export const COLOURS: readonly [Colour, Colour] = ['black', 'white'];

/** The seat that plays a colour. */
export function seatOf(colour: Colour): Seat {
  return COLOURS.indexOf(colour);
}

function whyIllegal(position: Position, move: OthelloMove): Refusal<Othello['refusal']> {
  if (move === 'pass')
    return refuse('must-move', '{side} has a move, and so cannot pass.', {
      side: t(colourName(position.turn)),
    });
  if (!isSquare(move)) return refuse('off-board', 'That square is not on the board.');
  if (discAt(position, move))
    return refuse('occupied', '{square} is already taken.', { square: squareName(move) });
  return refuse('no-flank', '{square} is not legal: it would flip nothing.', { square: squareName(move) });
}

/** Othello: flank the other side's discs to flip them, and end with more. */
export const othello: Game<Othello> = {
  id: 'othello',
  title: msg('Othello'),
  summary: msg('Outflank, flip, and finish with more discs.'),
  rules: [
    msg(
      'Black moves first. Place a disc so that a straight line of enemy discs lies between it and another of yours. Every line that you flank flips to your colour.',
    ),
    msg('A player with no such move passes. The game ends when neither can move, and more discs win.'),
    msg('A disc in a corner can never be flipped.'),
  ],
  seats: [msg('Black'), msg('White')],
  undoable: true,
  drawable: true,
  hasSecrets: false,
  options: {
    start: {
      kind: 'text',
      label: msg('Set-up position'),
      help: msg('64 squares from a1 (X, O, -) and the side to move, or moves, or a record.'),
      default: '',
    },
  },
  reconcile({ start }) {
    if (start.trim() === '') return ok({ start: '' });
    const position = parsePosition(start);
    if (!position.ok) return refuse('bad-option', position.error.message);
    const text = formatPosition(position.value);
    return ok({ start: text === formatPosition(START) ? '' : text });
  },

  start(options) {
    const start = options.start === '' ? START : unwrap(parsePosition(options.start));
    return { options, start, history: [], position: start };
  },
  view: (state) => state,
  sample: (view) => view,
  status({ position }) {
    if (!isFinished(position)) return { over: false, turn: seatOf(position.turn) };
    const { black, white } = countDiscs(position);
    return wonBy(black === white ? undefined : seatOf(black > white ? 'black' : 'white'), [black, white]);
  },
  play(state, move) {
    const position = playMove(state.position, move);
    return position
      ? ok({ ...state, history: [...state.history, move], position })
      : whyIllegal(state.position, move);
  },

  moves: ({ position }) => (mustPass(position) ? ['pass'] : legalMoves(position)),
  forced: ({ position }) => (mustPass(position) ? 'pass' : undefined),
  events({ position }, { history }) {
    const square = history.at(-1) ?? 'pass';
    const colour = position.turn;
    return [
      square === 'pass'
        ? { type: 'passed', colour }
        : { type: 'placed', colour, square, flanks: flanks(position, square) },
    ];
  },

  format: moveName,
  isNumbered: (notation) => notation !== 'pass',
  parse(text) {
    const entry = normaliseEntry(text).replace(' ', '');
    const move = entry === 'pass' ? entry : parseSquare(entry.replace(/^(\d)([a-h])$/, '$2$1'));
    return move === undefined
      ? refuse('unreadable', '{text} is not a square: give a column a-h and a row 1-8, such as f5.', {
          text: quote(text),
        })
      : ok(move);
  },
  describe(event) {
    const side = t(colourName(event.colour));
    if (event.type === 'passed') return t('{side} passes, having no move.', { side });
    const flipped = event.flanks.flatMap((flank) => flank.discs).length;
    return t('{side} plays {square} and flips {flipped, plural, one {# disc} other {# discs}}.', {
      side,
      square: squareName(event.square),
      flipped,
    });
  },
  recap(moves, voice) {
    // A pass is made at once, so it is told with the move before it or after it.
    const lastTwo = moves.slice(-2).flat();
    const told = lastTwo.some(({ type }) => type === 'passed') ? lastTwo : lastTwo.slice(-1);
    return told.map((event) => othello.describe(event, voice));
  },

  instruct: ({ position }) => t(position.turn === 'black' ? 'Place a black disc.' : 'Place a white disc.'),
  describeScore({ position }) {
    const { black, white } = countDiscs(position);
    const official = tournamentScore(position);
    return black + white === 64
      ? t('Black {black}-{white} White', { black, white })
      : t('Black {black}-{white} White, {official} by tournament rules', {
          black,
          white,
          official: `${official.black}-${official.white}`,
        });
  },
};
