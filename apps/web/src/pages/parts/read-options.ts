import { ok, refuse, type OptionValues, type Result } from '@parlour/engine';
import { computed, shallowRef, watchEffect, type Ref } from 'vue';

/** A form's options, with any set-up position read from whatever form it was given in. */
export function useReadOptions(options: Ref<OptionValues>): Readonly<Ref<Result<OptionValues>>> {
  // The readers of records are large, so they are loaded only once there is a set-up position to read.
  const readSetUp = shallowRef<(text: string) => Result<string>>();
  watchEffect(() => {
    if (!options.value.start || readSetUp.value) return;
    void import('@parlour/engine/othello/records').then(
      (records) => (readSetUp.value = records.readSetUp),
      // Without them, a board is still understood.
      () => undefined,
    );
  });
  return computed(() => {
    const { start } = options.value;
    const read = start ? readSetUp.value?.(String(start)) : undefined;
    if (read?.ok === false) return refuse('bad-option', read.error.message);
    return ok({ ...options.value, ...(read && { start: read.value }) });
  });
}
