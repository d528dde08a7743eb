import { t } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import { ref, shallowRef, useId, watch, type Ref } from 'vue';
import { dismiss, notify } from './notices.ts';

/** Work for the computer. It may `report` early answers before it resolves with the last. */
type Work<Input, Value> = (
  input: Input,
  signal: AbortSignal,
  report: (value: Value) => void,
) => Promise<Value | undefined>;

/**
 * The computer's answer about whatever `source` gives. A change of input clears the answer and cancels the work,
 * so advice never outlives its position. A failure is shown with a way to try again.
 */
export function useAdvice<Input, Value>(
  failure: string,
  source: () => Input | undefined,
  work: Work<Input, Value>,
): Readonly<Ref<Value | undefined>> {
  const answer = shallowRef<Value>();
  const attempts = ref(0);
  const topic = useId();

  watch(
    [source, attempts],
    async ([input], _, onCleanup) => {
      answer.value = undefined;
      if (input === undefined) return;
      const controller = new AbortController();
      const { signal } = controller;
      onCleanup(() => {
        controller.abort();
        dismiss(topic);
      });
      const report = (value: Value | undefined): void => {
        if (!signal.aborted) answer.value = value;
      };
      try {
        report(await work(input, signal, report));
      } catch (error) {
        if (signal.aborted) return;
        const action = { label: t('Try again'), run: () => (attempts.value += 1) };
        notify({ topic, text: `${failure} ${messageOf(error)}`, action });
      }
    },
    { immediate: true },
  );
  return answer;
}
