import * as v from 'valibot';
import { roomCode, token, type Infer } from '../schemas.ts';

const server = v.pipe(v.string(), v.url());

const pass = v.object({
  id: v.string(),
  /** Where this device reached the event, and then where its link sends others. */
  servers: v.tupleWithRest([server], server),
  code: roomCode,
  role: v.picklist(['organiser', 'player']),
  /** The organiser's key, or the player's token. */
  secret: token,
  name: v.optional(v.string()),
  title: v.string(),
  game: v.string(),
  updatedAt: v.pipe(v.string(), v.isoTimestamp()),
});
/** What a device keeps so that it can return to an event as its organiser, or as one of its players. */
export type EventPass = Infer<typeof pass>;

export function parseEventPass(data: unknown): EventPass | undefined {
  const parsed = v.safeParse(pass, data);
  return parsed.success ? parsed.output : undefined;
}
