import { messageOf } from '@parlour/engine/internal';
import { useEffect, useState } from 'react';

/** Work that can be cancelled, and may report early results. */
export type Task<Value> = (signal: AbortSignal, report: (value: Value) => void) => Promise<Value>;

export interface TaskState<Value> {
  /** The result, or the latest early one. */
  readonly value?: Value;
  readonly error?: string;
  readonly done: boolean;
}

/** Runs a task, and cancels it when another is given or the component goes. Make the task with `useMemo`. */
export function useTask<Value>(task: Task<Value> | undefined): TaskState<Value> {
  const [latest, setLatest] = useState<TaskState<Value> & { readonly task: Task<Value> }>();
  useEffect(() => {
    if (!task) return undefined;
    const running = new AbortController();
    const publish = (state: TaskState<Value>): void => {
      if (!running.signal.aborted) setLatest({ ...state, task });
    };
    task(running.signal, (value) => publish({ value, done: false })).then(
      (value) => publish({ value, done: true }),
      (error: unknown) => publish({ error: messageOf(error), done: true }),
    );
    return () => running.abort();
  }, [task]);
  return latest && latest.task === task ? latest : { done: false };
}
