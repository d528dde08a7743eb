import { t, type MessageValues } from './message.ts';

/** Why some input was refused: a stable code and values for programs, and a sentence for people. */
export interface Problem<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  /** What the sentence names, if anything. */
  readonly values?: MessageValues | undefined;
  /** The English message with its `{placeholders}`, from which another device words it. JSON leaves it out. */
  readonly template?: string | undefined;
}

/** The failed side of a {@link Result}. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly error: Problem<Code>;
}

/** What anything that takes outside input returns. Only a programmer's mistake throws. */
export type Result<Value, Code extends string = string> =
  | { readonly ok: true; readonly value: Value }
  | Refusal<Code>;

/** Wraps a value as a success. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** Makes a refusal. The message is a whole sentence that names the cause, with a `{placeholder}` for each value. */
export function refuse<const Code extends string>(
  code: Code,
  message: string,
  values?: MessageValues,
): Refusal<Code> {
  const error = { code, message: t(message, values), ...(values && { values }) };
  return { ok: false, error: Object.defineProperty(error, 'template', { value: message }) };
}

/** Takes the value of a result that must have succeeded, and throws its message if it did not. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message, { cause: result.error });
  return result.value;
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
