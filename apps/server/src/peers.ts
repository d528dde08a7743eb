import { randomHex } from '@parlour/online/room/internal';

const SILENCE_MS = 3000;

/** What a process does about another's message. */
export interface PeerListener {
  /** Some process has stored a row. It may be this one, as a write that was given up can be committed long after. */
  onStored(code: string, seq: number, isOwn: boolean): void;
  /** Who is connected to a room has changed in another process. */
  onPresence(code: string): void;
}

interface Peer {
  readonly heardAt: number;
  readonly rooms: Map<string, readonly number[]>;
}

/**
 * What the processes of one database tell each other: the rows that they store, and which members are connected to
 * them. Presence is never stored, and goes when a process falls silent.
 */
export class Peers {
  readonly #id = randomHex(12);
  readonly #peers = new Map<string, Peer>();
  /** The members of each room that the others were told are here. */
  readonly #announced = new Map<string, string>();
  readonly #broadcast: (message: string) => void;
  readonly #listener: PeerListener;

  constructor(broadcast: (message: string) => void, listener: PeerListener) {
    this.#broadcast = (message) => broadcast(`${this.#id} ${message}`);
    this.#listener = listener;
  }

  /** The message that is sent with a row, once it is committed. */
  wordOf({ code, seq }: { readonly code: string; readonly seq: number }): string {
    return `${this.#id} line ${code} ${seq}`;
  }

  beat(): void {
    this.#broadcast('alive');
  }

  /** Asks and tells again who is connected, for when messages may have been lost. */
  resync(): void {
    this.#broadcast('who');
    this.#announceAll();
  }

  receive(message: string): void {
    const [id = '', topic, code = '', detail = ''] = message.split(' ');
    if (topic === 'line') this.#listener.onStored(code, Number(detail), id === this.#id);
    if (id === this.#id) return;
    const known = this.#peers.get(id);
    const rooms = known?.rooms ?? new Map<string, readonly number[]>();
    this.#peers.set(id, { heardAt: performance.now(), rooms });
    // A process that is new, or had timed out, is asked which players are connected to it.
    if (!known) this.#broadcast('who');
    if (topic === 'who') this.#announceAll();
    if (topic !== 'here') return;
    if (detail === '') rooms.delete(code);
    else rooms.set(code, detail.split(',').map(Number));
    this.#listener.onPresence(code);
  }

  /** Tells the others which members of a room are connected here, if that has changed. */
  announce(code: string, members: Iterable<number>): void {
    const here = [...members].join();
    if (here === (this.#announced.get(code) ?? '')) return;
    if (here === '') this.#announced.delete(code);
    else this.#announced.set(code, here);
    this.#broadcast(`here ${code} ${here}`);
  }

  /** The members of a room who are connected to other processes. */
  membersElsewhere(code: string): number[] {
    return [...this.#peers.values()].flatMap(({ rooms }) => rooms.get(code) ?? []);
  }

  /** Forgets the processes that have fallen silent, and gives for how long, and the rooms that they were in. */
  forgetSilent(): { readonly silentMs: number; readonly rooms: string[] }[] {
    return [...this.#peers].flatMap(([id, { heardAt, rooms }]) => {
      const silentMs = performance.now() - heardAt;
      if (silentMs <= SILENCE_MS) return [];
      this.#peers.delete(id);
      return { silentMs, rooms: [...rooms.keys()] };
    });
  }

  #announceAll(): void {
    for (const [code, here] of this.#announced) this.#broadcast(`here ${code} ${here}`);
  }
}
