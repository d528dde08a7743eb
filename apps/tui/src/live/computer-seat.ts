import { Computer } from '@parlour/ai';
import { playSeat } from '@parlour/client/live';
import { t, type Seat } from '@parlour/engine';
import { LiveRoom, type ClientOptions } from '@parlour/online';
import { spawnWorker } from '../io/workers.ts';
import { Program, type ProgramCall } from '../programs/program.ts';

/** What plays a live seat from this process: a level of the computer's, or a program. */
export type SeatComputer = string | ProgramCall;

/** What the others call it, unless it is given a name. */
export function nameOf(player: SeatComputer): string {
  return typeof player === 'string' ? t('Computer ({level})', { level: player }) : t('Program');
}

/** Plays a room's seat until the room closes. `tell` is given the news of a forfeit. */
export function playSeatAs(room: LiveRoom, player: SeatComputer, tell: (news: string) => void): void {
  // It thinks in another thread, so that the socket stays alive.
  const computer = new Computer(spawnWorker);
  let program: Program | undefined;
  playSeat(room, {
    botFor(table, seat) {
      if (typeof player === 'string') return computer.bot(table.game, player);
      program = Program.at(table, seat, player);
      return program.bot;
    },
    onForfeit: (reason) => tell(t('{name} forfeits. {reason}', { name: nameOf(player), reason })),
  });
  void room
    .until(({ connection }) => connection === 'closed')
    .then(() => {
      computer.close();
      return program?.end();
    });
}

/** Seats a host's program, for as long as the host is in the room. It resolves once the seat is taken. */
export async function seatProgram(
  host: LiveRoom,
  { seat, call }: { readonly seat: Seat; readonly call: ProgramCall },
  client: ClientOptions,
  tell: (news: string) => void,
): Promise<void> {
  const { state } = await host.until((now) => now.state !== undefined || now.connection === 'closed');
  if (!state) return;
  const room = LiveRoom.enter({ server: host.server, code: state.code }, client);
  room.sit(nameOf(call), seat);
  playSeatAs(room, call, tell);
  void host.until(({ connection }) => connection === 'closed').then(() => room.close());
  await room.until(({ connection, isSending }) => connection === 'closed' || !isSending);
}
