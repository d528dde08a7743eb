import { ECDH } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ok, refuse, type Result } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import type { Room } from '@parlour/online/room';
import { awaitedSeats, SEAT_TAG_LENGTH, seatOf, type PushTarget } from '@parlour/online/room/internal';
import { generateRequestDetails, generateVAPIDKeys } from 'web-push';
import { EVENT_LOG } from '../room-manager.ts';
import type { Database } from '../store/database.ts';
import { PushStore, type PushKeys, type StoredSeat } from '../store/push-store.ts';

/** What a {@link Notifier} needs. */
export interface NotifierOptions {
  readonly database: Database;
  /** The server's https address, by which a push service knows who is posting. */
  readonly publicUrl: string;
  /** Gives the address to post to, if it is at a service on the list. */
  readonly readEndpoint: (endpoint: string) => string | undefined;
  readonly log: (event: string, details?: object) => void;
}

/** A phone that was put away counts as connected until it misses a ping, so leaving this soon counts as being away. */
const NEW_TURN_MS = 45_000;
/** How long a push service keeps a message for a device that is off: the longest time for a move. */
const KEPT_SECONDS = 14 * 86_400;
const ANSWER_MS = 10_000;
/** The waits before trying a service again that was busy, or did not answer. */
const RETRIES_MS = [1000, 30_000];

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url').length > 0;
  } catch {
    return false;
  }
}

/** Tells players who are away, by Web Push, that it is their move. */
export class Notifier {
  readonly #options: NotifierOptions;
  readonly #store: PushStore;
  readonly #keys: PushKeys;
  readonly #sending = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  private constructor(options: NotifierOptions, store: PushStore, keys: PushKeys) {
    this.#options = options;
    this.#store = store;
    this.#keys = keys;
  }

  static async open(options: NotifierOptions): Promise<Notifier> {
    const store = new PushStore(options.database);
    return new Notifier(options, store, await store.keys(generateVAPIDKeys()));
  }

  get publicKey(): string {
    return this.#keys.publicKey;
  }

  /** The seats' tokens must have been checked. */
  async subscribe(
    target: PushTarget,
    seats: readonly StoredSeat[],
    replaces: boolean,
  ): Promise<Result<void>> {
    const endpoint = this.#options.readEndpoint(target.endpoint);
    if (endpoint === undefined)
      return refuse(
        'unknown-push-service',
        'This server does not send notifications through this browser’s service.',
      );
    if (!isPublicKey(target.keys.p256dh))
      return refuse('bad-push-key', 'The browser’s key for notifications is not valid.');
    await this.#store.save({ ...target, endpoint }, seats, replaces);
    return ok(undefined);
  }

  /** Any process may call this any number of times for one position. Nobody's move waits for it. */
  notice(code: string, room: Room, connected: ReadonlySet<number>): void {
    const isNew = Date.now() - room.round.since < NEW_TURN_MS;
    if (!isNew || room.members.includes(undefined) || this.#closing.signal.aborted) return;
    const awaited = awaitedSeats(room.round);
    for (const [index, member] of room.members.entries()) {
      if (!member || connected.has(index) || !awaited.includes(seatOf(room, index))) continue;
      const sending: Promise<unknown> = this.#notify({ code, tokenHash: member.tokenHash }, room)
        .catch((error: unknown) => this.#options.log('push-failed', { cause: messageOf(error) }))
        .finally(() => this.#sending.delete(sending));
      this.#sending.add(sending);
    }
  }

  /** Finishes the posts that are under way, and starts no more. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#sending);
  }

  async #notify(seat: StoredSeat, { opening, mark }: Room): Promise<void> {
    if (opening.event) await this.#store.inherit(seat, EVENT_LOG + opening.event.code);
    const tag = Buffer.from(seat.tokenHash, 'base64url').toString('hex').slice(0, SEAT_TAG_LENGTH);
    const targets = await this.#store.claim(seat, mark);
    await Promise.all(targets.map((target) => this.#deliver(target, tag)));
  }

  async #deliver(target: PushTarget, tag: string): Promise<void> {
    // The host may have changed the list since this was stored.
    if (this.#options.readEndpoint(target.endpoint) === undefined) return;
    let status = await this.#post(target, tag);
    for (const waitMs of RETRIES_MS) {
      if (status !== 0 && status !== 429 && status < 500) break;
      if (await sleep(waitMs, false, { signal: this.#closing.signal }).catch(() => true)) break;
      status = await this.#post(target, tag);
    }
    if (status === 404 || status === 410) await this.#store.forget(target.endpoint);
    // The rest of the address is a secret of the browser's.
    else if (status < 200 || status > 299)
      this.#options.log('push-failed', { service: new URL(target.endpoint).host, status });
  }

  /** Gives the service's status, or 0 if it did not answer. */
  async #post(target: PushTarget, tag: string): Promise<number> {
    const { method, headers, body } = generateRequestDetails(target, JSON.stringify({ tag }), {
      vapidDetails: { subject: this.#options.publicUrl, ...this.#keys },
      TTL: KEPT_SECONDS,
      // A later message for the same seat replaces one that is still waiting.
      topic: tag,
    });
    try {
      const signal = AbortSignal.timeout(ANSWER_MS);
      // A redirect could lead off the list.
      const response = await fetch(target.endpoint, { method, headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      return response.status;
    } catch {
      return 0;
    }
  }
}
