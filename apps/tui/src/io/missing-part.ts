import { messageOf } from '@parlour/engine/internal';

// A rebuild or an upgrade removes files that a running program has yet to load. Node then lists paths, over many lines.
const MISSING_MODULE = /^Cannot find module /;
const MISSING_PART = 'Part of Parlour is missing: restart or reinstall it.';

/** An error, reworded for a player if it is that part of the program could not be loaded. */
export function rewordError(error: unknown): unknown {
  return MISSING_MODULE.test(messageOf(error)) ? new Error(MISSING_PART, { cause: error }) : error;
}

/** The same for a worker's reply, which carries only the message of an error. */
export function rewordReply(reply: unknown): unknown {
  const hasMessage = typeof reply === 'object' && reply !== null && 'message' in reply;
  return hasMessage && MISSING_MODULE.test(String(reply.message))
    ? { ...reply, message: MISSING_PART }
    : reply;
}
