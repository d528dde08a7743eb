import { onScopeDispose } from 'vue';

/** Checks a connection whenever the device wakes, since a phone suspends a hidden tab's socket without a word. */
export function useWaking(connection: { wake(): void }): void {
  const scope = new AbortController();
  document.addEventListener('visibilitychange', () => connection.wake(), scope);
  addEventListener('online', () => connection.wake(), scope);
  onScopeDispose(() => scope.abort());
}
