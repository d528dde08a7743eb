/** How many results may wait for a slow one ahead of them, which bounds the memory that a long file takes. */
const MAX_WAITING = 1024;

/**
 * Works on up to `width` items at once, and gives the results in the order of the items. A failure is thrown in its
 * turn. With a width of 1, no work starts until the result before it has been taken.
 */
export async function* inOrder<Item, Output>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Output>,
): AsyncGenerator<Output, void> {
  if (width === 1) {
    for (const item of items) yield await work(item);
    return;
  }
  const iterator = items[Symbol.iterator]();
  const waiting: Promise<{ readonly output: Output } | undefined>[] = [];
  let running = 0;
  let isOpen = true;

  async function takeNext(): Promise<{ readonly output: Output } | undefined> {
    const next = iterator.next();
    if (!next.done) return { output: await work(next.value) };
    isOpen = false;
    return undefined;
  }

  function fill(): void {
    for (; isOpen && running < width && waiting.length < MAX_WAITING; running++) {
      const taken = takeNext();
      waiting.push(taken);
      taken.then(
        () => {
          running--;
          fill();
        },
        () => (isOpen = false),
      );
    }
  }

  try {
    fill();
    while (waiting.length > 0) {
      const result = await waiting.shift();
      if (result) yield result.output;
      fill();
    }
  } finally {
    isOpen = false;
  }
}
