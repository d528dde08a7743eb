import type { InputEvent } from '../../terminal/decoder.ts';
import type { Controls } from './controls.ts';

/** Hands input to the screen one event at a time, so that each meets the screen that the last one left. */
export class InputQueue {
  readonly #controls: Controls;
  readonly #render: () => void;
  readonly #waiting: InputEvent[] = [];
  #holds = 0;

  /** `render` applies any pending state at once. */
  constructor(controls: Controls, render: () => void) {
    this.#controls = controls;
    this.#render = render;
  }

  readonly receive = (event: InputEvent): void => {
    this.#waiting.push(event);
    this.#drain();
  };

  /** Keeps input back until some work is done. */
  readonly hold = async <Value>(work: () => Promise<Value>): Promise<Value> => {
    this.#holds += 1;
    try {
      return await work();
    } finally {
      this.#holds -= 1;
      this.#render();
      this.#drain();
    }
  };

  #drain(): void {
    for (let event; this.#holds === 0 && (event = this.#waiting.shift());) {
      this.#controls.dispatch(event);
      this.#render();
    }
  }
}
