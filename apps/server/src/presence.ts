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

  /** Forgets the processes that have fallen silent, and gives the rooms that they were in. */
  forgetSilent(): string[] {
    const silent = [...this.#processes].filter(([, { heardAt }]) => performance.now() - heardAt > SILENCE_MS);
    for (const [process] of silent) this.#processes.delete(process);
    return silent.flatMap(([, { rooms }]) => [...rooms.keys()]);
  }
}
