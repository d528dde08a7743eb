import { onScopeDispose, shallowRef, type Ref } from 'vue';

interface Source<Value> {
  readonly snapshot: () => Value;
  readonly subscribe: (listener: (value: Value) => void) => () => void;
}

/** Follows a table, or anything else that gives snapshots, for as long as a component lives. */
export function useObserved<Value>(source: Source<Value>): Readonly<Ref<Value>> {
  const current = shallowRef(source.snapshot());
  onScopeDispose(source.subscribe((value) => (current.value = value)));
  return current;
}
