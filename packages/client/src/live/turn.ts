import type { LiveRoom, RoomSnapshot } from '@parlour/online';

/** Whether the room is waiting for this device's move. */
export function isOwnTurn({ state, table }: RoomSnapshot): boolean {
  return table !== undefined && state?.status.over === false && state.status.turn === state.seat;
}

/** Calls back whenever the turn comes round to this device, but not for a turn that it finds on entering. */
export function onOwnTurn(room: LiveRoom, callback: () => void): () => void {
  let before = room.snapshot();
  return room.subscribe((now) => {
    const hasCome = before.state !== undefined && !isOwnTurn(before) && isOwnTurn(now);
    before = now;
    if (hasCome) callback();
  });
}
