/** A changing value, in the form that React's `useSyncExternalStore` and Vue's `shallowRef` want. */
export class Observable<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  readonly snapshot = (): Value => this.#value;

  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Resolves with the first value, this one or a later, that passes a test. */
  until(passes: (value: Value) => boolean): Promise<Value> {
    return new Promise((resolve) => {
      const check = (value: Value): void => {
        if (!passes(value)) return;
        unsubscribe();
        resolve(value);
      };
      const unsubscribe = this.subscribe(check);
      check(this.#value);
    });
  }

  publish(value: Value): void {
    this.#value = value;
    // A listener may publish in turn, so each is given the latest value rather than this one.
    for (const listener of [...this.#listeners]) listener(this.#value);
  }
}
