/** The colours that a piece or a card can have. Each app has its own shade of each. */
export type PieceColour = 'red' | 'yellow' | 'blue' | 'green' | 'purple' | 'white' | 'black';

/** What choosing something on the table does. Give a move only while it is legal. */
export interface Choosable<Move = unknown> {
  readonly move?: Move | undefined;
  /** Several moves, such as all those from one square. The player's next choice picks among them. */
  readonly moves?: readonly Move[] | undefined;
}

/** A square of a grid, or a card. */
export interface Piece<Move = unknown> extends Choosable<Move> {
  /** A few characters, such as `X` or `Q♠`. Without text, seat or colour, a square is empty and a card is face down. */
  readonly text?: string | number | null | undefined;
  /** Whose it is. On a grid it is a disc in that seat's colour, and a card has the player's name under it. */
  readonly seat?: number | null | undefined;
  readonly colour?: PieceColour | undefined;
  /** What a screen reader calls it, where the text would not do. */
  readonly label?: string | undefined;
  /** Picks it out, as the last move for example. */
  readonly marked?: boolean | undefined;
}

/** A piece, or just its text. */
export type Face<Move = unknown> = Piece<Move> | Piece['text'];

/** One thing on the table. With a `seat` it lies before that player, and otherwise in the middle. */
export type Part<Move = unknown> = { readonly label?: string; readonly seat?: number } & (
  | {
      /** Rows of squares, from the top. */
      readonly grid: readonly (readonly Face<Move>[])[];
      /** One character to name each column. They are letters by default. */
      readonly columns?: string;
      /** A name for each row. They are numbered from the top by default. */
      readonly rows?: readonly (string | number)[];
    }
  /** Cards side by side, or a number of them face down. */
  | { readonly hand: readonly Face<Move>[] | number }
  /** Cards in a stack, of which the last shows, or a number of them face down. */
  | ({ readonly pile: readonly Face<Move>[] | number } & Choosable<Move>)
  | ({ readonly counter: number } & Choosable<Move>)
  | { readonly text: string }
);

/** A face with its fields named. */
export function pieceOf<Move>(face: Face<Move>): Piece<Move> {
  return typeof face === 'object' && face !== null ? face : { text: face };
}

/** The moves that something on the table stands for. */
export function movesOf<Move>({ move, moves = [] }: Choosable<Move>): readonly Move[] {
  return move === undefined ? moves : [move, ...moves];
}
