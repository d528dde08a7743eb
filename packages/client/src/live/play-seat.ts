import type { Bot, Seat, Table } from '@parlour/engine';
import { freshSeed, messageOf, readClock } from '@parlour/engine/internal';
import type { LiveRoom } from '@parlour/online';

/** Who plays a live seat in place of a person. */
export interface SeatPlayer {
  /** Gives the bot for one game. A rematch asks again. */
  botFor(table: Table, seat: Seat): Bot;
  /** Told why the seat is about to resign. */
  onForfeit(reason: string): void;
}

/** Plays a room's seat with a bot, until the room closes. It agrees to a rematch, and to no other offer. */
export function playSeat(room: LiveRoom, player: SeatPlayer): void {
  const bots = new WeakMap<Table, Bot>();
  let thinking: { readonly mark: number; readonly stop: AbortController } | undefined;

  async function move(table: Table, seat: Seat, signal: AbortSignal): Promise<void> {
    const { view, clock } = table.snapshot();
    const prompt = { view, seed: freshSeed(), ...(clock && { budgetMs: readClock(clock, seat).leftMs }) };
    try {
      const bot = bots.get(table) ?? player.botFor(table, seat);
      bots.set(table, bot);
      const chosen = await bot(prompt, signal);
      if (signal.aborted) return;
      const played = table.play(chosen);
      if (!played.ok) throw new Error(played.error.message);
    } catch (error) {
      if (signal.aborted) return;
      player.onForfeit(messageOf(error));
      table.resign(seat);
    }
    thinking = undefined;
  }

  function follow(): void {
    const { state, table, panel, connection, isSending } = room.snapshot();
    if (thinking && (connection === 'closed' || thinking.mark !== state?.mark)) {
      thinking.stop.abort();
      thinking = undefined;
    }
    if (!table || state?.seat === undefined || connection !== 'online' || isSending) return;
    if (panel?.offer?.needsAnswer) {
      if (state.offer?.kind === 'rematch') room.offer('rematch');
      else room.decline();
    } else if (!thinking && table.snapshot().phase === 'turn') {
      thinking = { mark: state.mark, stop: new AbortController() };
      void move(table, state.seat, thinking.stop.signal);
    }
  }
  room.subscribe(follow);
  follow();
}
