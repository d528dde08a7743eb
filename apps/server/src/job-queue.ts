/** A process's copy of a room or an event, on which jobs wait their turn. */
export interface Queued {
  readonly code: string;
  readonly subscribers: ReadonlySet<unknown>;
  queue: Promise<unknown>;
  jobs: number;
}

/** Does a job after the copy's earlier ones. The copy stays in the cache while it has subscribers or jobs. */
export function enqueue<Cached extends Queued, Value>(
  cache: Map<string, Cached>,
  cached: Cached,
  job: (cached: Cached) => Value | Promise<Value>,
): Promise<Value> {
  cache.set(cached.code, cached);
  cached.jobs += 1;
  const done = cached.queue.then(() => job(cached));
  const tidy = (): void => {
    if (--cached.jobs === 0 && cached.subscribers.size === 0) cache.delete(cached.code);
  };
  cached.queue = done.then(tidy, tidy);
  return done;
}
