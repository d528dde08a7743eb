// The parts that the messages of rooms and of events share.
import { isValidTime } from '@parlour/engine/internal';
import * as v from 'valibot';

type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;
export type Infer<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
export const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const options = v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]));
export const time = v.pipe(
  v.object({ baseMs: count, incrementMs: count, perMove: v.exactOptional(v.literal(true)) }),
  v.check((given) => isValidTime(given)),
);

export const roomCode = v.pipe(v.string(), v.regex(/^[0-9A-Z]{1,32}$/));

export const gameRecord = v.object({
  id: v.string(),
  /** The game's seed if its chance depended on it, and otherwise that of its opening, or 0. */
  seed: count,
  moves: v.array(v.string()),
  times: v.array(count),
  startedAt: count,
  endedAt: count,
});
/** A finished game, from which a client makes its save. */
export type GameRecord = Infer<typeof gameRecord>;

export const status = v.variant('over', [
  v.object({ over: v.literal(false), turn: count }),
  v.object({
    over: v.literal(true),
    verdicts: v.array(v.picklist(['win', 'loss', 'draw'])),
    scores: v.exactOptional(v.array(v.number())),
    resigned: v.exactOptional(count),
    timedOut: v.exactOptional(count),
    agreed: v.exactOptional(v.literal(true)),
  }),
]);

export const clock = v.object({
  leftMs: v.array(v.number()),
  running: v.optional(count),
  /** Set while the server holds the clocks for an outage. None is running then. */
  isPaused: v.optional(v.boolean()),
});
