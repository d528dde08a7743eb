import type { Result } from '@parlour/engine';

/** Something that the person can put right. Its message is all that they are shown. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A file, code or position that cannot be used. */
export function badInput(message: string): CommandError {
  return new CommandError(message, 1);
}

/** A wrong verb, flag or flag's value. */
export function badCall(message: string): CommandError {
  return new CommandError(message, 2);
}

/** Takes a result's value, or ends the command with its message. */
export function orFail<Value>(result: Result<Value>, failure: typeof badInput = badInput): Value {
  if (!result.ok) throw failure(result.error.message);
  return result.value;
}
