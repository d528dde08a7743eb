import type { RoomState, ServerMessage } from '../protocol.ts';

/** A state as a client of the protocol's first revision can take it. It knows neither draw offers nor calling off. */
export function forFirstRevision(state: RoomState): ServerMessage {
  const { calledOff, offer, status, record, declined = [] } = state;
  // It would show and save the wrong clock. This code lets it keep the seat for after the update.
  if (state.time?.perMove) {
    const message = 'This Parlour is too old for a game with a clock of days: update it, or reload the page.';
    return { type: 'refused', code: 'wrong-version', message, advice: 'leave' };
  }
  // This code makes it forget the seat, as it should for a game that has no result.
  if (calledOff) {
    const message = 'The game was called off, so there is no result.';
    return { type: 'refused', code: 'no-such-room', message, advice: 'leave' };
  }
  const known: RoomState & { readonly wasDeclined: boolean } = {
    ...state,
    offer: offer?.kind === 'draw' ? undefined : offer,
    wasDeclined: declined.some((kind) => kind !== 'draw'),
    // From the moves of an agreed draw it would save a game that is unfinished.
    record: status.over && status.agreed ? undefined : record,
  };
  return { type: 'state', state: known };
}
