import type { Computer, GamePlugin, Hint, MoveGuard, Warning } from '@parlour/ai';
import { Observable, ok, refuse, t } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import type { Result, Shape, Table, TableSnapshot, Viewer } from '@parlour/engine';

/** A doubled press must not overrule a warning that has not been read, so an app ignores a repeat for this long. */
export const WARNING_REST_MS = 600;

/** The help on show at a table. All of it is for the position in hand, and goes when that changes. */
export interface AidsState<T extends Shape = Shape, Overlay = unknown> {
  /** Whether this stage of the game has a hint and an overlay. */
  readonly isOffered: boolean;
  readonly isLooking: boolean;
  readonly hint: Hint<T> | undefined;
  /** Each seat has its own switch, so one person's overlay is never on for the other. */
  readonly showsOverlay: boolean;
  readonly overlay: Overlay | undefined;
  /** Why the last move was held back. Playing it again keeps it. */
  readonly warning: Warning<T> | undefined;
  /** Whether a move is being checked for a blunder. */
  readonly isChecking: boolean;
  /** What the computer could not work out. Asking for it again is worth a try. */
  readonly failure: { readonly aid: 'hint' | 'overlay'; readonly message: string } | undefined;
}

/** What the aids need of an app. */
export interface AidsOptions {
  readonly computer: Pick<Computer, 'hint' | 'run'>;
  /** Whether the person wants to be warned of blunders. */
  readonly warns: () => boolean;
}

const NO_ADVICE = { isLooking: false, hint: undefined, warning: undefined, failure: undefined } as const;

/** Consulting makes a new snapshot of the same position, so a turn is known by its last move. */
function turnOf({ phase, log }: TableSnapshot): number | undefined {
  return phase === 'turn' ? (log.at(-1)?.id ?? 0) : undefined;
}

function seatAtScreen({ viewer, turn }: TableSnapshot): Viewer {
  return typeof viewer === 'number' ? viewer : (turn ?? viewer);
}

/** The hint, the overlay and the blunder warning of a game in play. Each marks the game as assisted. */
export class Aids<T extends Shape = Shape, Overlay = unknown> extends Observable<AidsState<T, Overlay>> {
  readonly #game: GamePlugin<T, Overlay>;
  readonly #table: Table<T>;
  readonly #options: AidsOptions;
  readonly #overlaid = new Set<Viewer>();
  #turn: number | undefined;
  #hinting: AbortController | undefined;
  #overlaying: AbortController | undefined;
  #guard: Promise<MoveGuard<T> | undefined> | undefined;
  #isFollowing = false;

  constructor(game: GamePlugin<T, Overlay>, table: Table<T>, options: AidsOptions) {
    super({ ...NO_ADVICE, isOffered: false, showsOverlay: false, overlay: undefined, isChecking: false });
    this.#game = game;
    this.#table = table;
    this.#options = options;
    this.#notice();
  }

  /** Follows the table until the returned function is called, which also stops all work. */
  readonly follow = (): (() => void) => {
    const unsubscribe = this.#table.subscribe(() => this.#notice());
    this.#isFollowing = true;
    this.#notice();
    return () => {
      unsubscribe();
      this.#isFollowing = false;
      this.#hinting?.abort();
      this.#overlaying?.abort();
    };
  };

  /** Finds a hint. It gives none where there is no choice to make, or if the game has moved on. */
  async askForHint(): Promise<Result<Hint<T> | undefined>> {
    const prompt = this.#table.consult();
    if (!prompt.ok) return prompt;
    this.#hinting?.abort();
    const { signal } = (this.#hinting = new AbortController());
    const known = this.snapshot().hint;
    this.#set({ ...NO_ADVICE, isLooking: !known });
    try {
      const hint = known ?? (await this.#options.computer.hint(this.#game, prompt.value, signal));
      signal.throwIfAborted();
      this.#set({ isLooking: false, hint });
      return ok(hint);
    } catch (error) {
      if (signal.aborted) return ok(undefined);
      const message = t('The hint could not be worked out. {cause}', { cause: messageOf(error) });
      this.#set({ isLooking: false, failure: { aid: 'hint', message } });
      return refuse('failed', message);
    }
  }

  toggleOverlay(): void {
    if (!this.#game.aids?.overlay || !this.snapshot().isOffered) return;
    const seat = seatAtScreen(this.#table.snapshot());
    if (!this.#overlaid.delete(seat)) this.#overlaid.add(seat);
    this.#set({ showsOverlay: this.#overlaid.has(seat), failure: undefined });
    void this.#computeOverlay();
  }

  /** Plays, unless the person wants to be warned of blunders. Then the move is checked first, and may be held back. */
  play(...moves: readonly T['move'][]): Result<void> {
    const [move] = moves;
    if (moves.length !== 1 || !this.#needsCheck(move)) return this.#table.play(...moves);
    if (!this.snapshot().isChecking) void this.#check(move);
    return ok(undefined);
  }

  /** The same for a typed move. */
  enter(text: string): Result<void> {
    const move = this.#game.parse(text, this.#table.snapshot().view);
    return move.ok && this.#needsCheck(move.value) ? this.play(move.value) : this.#table.enter(text);
  }

  #needsCheck(move: T['move']): boolean {
    const { allowsAids, moves } = this.#table.snapshot();
    if (!allowsAids || !this.#game.aids?.loadGuard || !this.#options.warns()) return false;
    const notation = this.#game.format(move);
    return moves.some((legal) => this.#game.format(legal) === notation);
  }

  async #check(move: T['move']): Promise<void> {
    const turn = this.#turn;
    this.#set({ isChecking: true, warning: undefined });
    // A guard that cannot be loaded must not stop the game.
    const guard = await (this.#guard ??= this.#game.aids
      ?.loadGuard?.(this.#options.computer)
      .catch(() => undefined));
    const verdict = turn === this.#turn ? ((await guard?.vet(this.#table, move)) ?? 'play') : 'drop';
    if (verdict === 'play' && this.#isFollowing) this.#table.play(move);
    this.#set({ isChecking: false, ...(typeof verdict === 'object' && { warning: verdict }) });
  }

  #notice(): void {
    const now = this.#table.snapshot();
    const { aids } = this.#game;
    const isOffered =
      aids !== undefined && now.allowsAids && now.held.length > 0 && (aids.applies?.(now.view) ?? true);
    const hasMovedOn = turnOf(now) !== this.#turn;
    this.#turn = turnOf(now);
    if (hasMovedOn) this.#hinting?.abort();
    this.#set({
      isOffered,
      showsOverlay: this.#overlaid.has(seatAtScreen(now)),
      ...(hasMovedOn && NO_ADVICE),
    });
    if (hasMovedOn) void this.#computeOverlay();
  }

  async #computeOverlay(): Promise<void> {
    this.#overlaying?.abort();
    const { signal } = (this.#overlaying = new AbortController());
    const show = (overlay: Overlay | undefined): void => {
      if (!signal.aborted) this.#set({ overlay });
    };
    show(undefined);
    const spec = this.#game.aids?.overlay;
    const { isOffered, showsOverlay } = this.snapshot();
    const prompt = spec && isOffered && showsOverlay && this.#table.consult();
    if (!prompt || !prompt.ok) return;
    try {
      show(await spec.compute(prompt.value.view, this.#options.computer, { signal, onProgress: show }));
    } catch (error) {
      if (signal.aborted) return;
      this.toggleOverlay();
      const message = t('The {overlay} could not be worked out. {cause}', {
        overlay: t(spec.label).toLowerCase(),
        cause: messageOf(error),
      });
      this.#set({ failure: { aid: 'overlay', message } });
    }
  }

  /** Publishes only a real change, as each costs the terminal a frame. */
  #set(change: Partial<AidsState<T, Overlay>>): void {
    const before = this.snapshot();
    const names = Object.keys(change) as (keyof AidsState)[];
    if (names.some((name) => change[name] !== before[name])) this.publish({ ...before, ...change });
  }
}
