const SILENCE_MS = 3000;

/** Which members of which rooms are connected to other processes. It is never stored, and goes when a process falls silent. */
export class Presence {
  readonly #processes = new Map<
    string,
    { heardAt: number; readonly rooms: Map<string, readonly number[]> }
  >();

  /** Notes that a process is alive, and gives whether it is new here. */
  markAlive(process: string): boolean {
    const known = this.#processes.get(process);
    this.#processes.set(process, {
      heardAt: performance.now(),
      rooms: known?.rooms ?? new Map<string, readonly number[]>(),
    });
    return known === undefined;
  }

  set(process: string, code: string, members: readonly number[]): void {
    const rooms = this.#processes.get(process)?.rooms;
    if (members.length > 0) rooms?.set(code, members);
    else rooms?.delete(code);
  }

  /** The members who are connected here, together with those who are connected elsewhere. */
  connectedMembers(local: ReadonlySet<number>, code: string): ReadonlySet<number> {
    if (this.#processes.size === 0) return local;
    return new Set([
      ...local,
      ...[...this.#processes.values()].flatMap(({ rooms }) => rooms.get(code) ?? []),
    ]);
  }

  /** Forgets the processes that have fallen silent, and gives for how long, and the rooms that they were in. */
  forgetSilent(): { readonly silentMs: number; readonly rooms: string[] }[] {
    return [...this.#processes].flatMap(([process, { heardAt, rooms }]) => {
      const silentMs = performance.now() - heardAt;
      if (silentMs <= SILENCE_MS) return [];
      this.#processes.delete(process);
      return { silentMs, rooms: [...rooms.keys()] };
    });
  }
}
