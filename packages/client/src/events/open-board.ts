import { Observable } from '@parlour/engine';
import type { EventController } from './event-controller.ts';
import type { BoardView, EventView } from './event-view.ts';

/** How long a round's last position stays on a screen before the standings take its place. */
export const LAST_LOOK_MS = 6000;

/** The board that this device's player should be at now. */
export function boardToPlay(view: EventView | undefined): BoardView | undefined {
  return view?.ownBoard?.isPending && view.ownBoard.room ? view.ownBoard : undefined;
}

/**
 * Which live board of an event is on the screen. With none, the standings are. Each round opens the player's own
 * game, and its end leads back to the standings.
 */
export class OpenBoard extends Observable<BoardView | undefined> {
  readonly #unsubscribe: () => void;
  #view: EventView | undefined;
  #code: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(event: Pick<EventController, 'snapshot' | 'subscribe'>) {
    super(undefined);
    this.#unsubscribe = event.subscribe(({ view }) => this.#follow(view));
    this.#follow(event.snapshot().view);
  }

  /** Opens the board that has this room, or with none the standings. */
  show(code: string | undefined): void {
    clearTimeout(this.#timer);
    this.#code = code;
    this.#update();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe();
  }

  #follow(view: EventView | undefined): void {
    const before = this.#view;
    if (!view || view === before) return;
    this.#view = view;
    const own = boardToPlay(view)?.room?.code;
    if (own !== undefined && own !== boardToPlay(before)?.room?.code) this.show(own);
    else if (before && before.rounds.length !== view.rounds.length) this.show(undefined);
    else if (before?.phase === 'playing' && view.phase !== 'playing')
      this.#timer = setTimeout(() => this.show(undefined), LAST_LOOK_MS);
    this.#update();
  }

  #update(): void {
    const board = this.#view?.rounds.flat().find(({ room }) => room && room.code === this.#code);
    if (board !== this.snapshot()) this.publish(board);
  }
}
