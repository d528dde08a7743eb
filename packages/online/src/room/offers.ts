import { ok, refuse, type Refusal, type Result, type Seat } from '@parlour/engine';
import type { Action, OfferKind } from '../protocol.ts';

/** What some seats want, and the rest have yet to answer. */
export interface Offer {
  /** No two offers in a room have the same. */
  readonly id: number;
  readonly kind: OfferKind;
  /** Whoever made it, and then those who have agreed. */
  readonly by: readonly Seat[];
}

/** The open offer, and those that were turned down in this position and may not be repeated. */
export interface Offers {
  readonly offer: Offer | undefined;
  readonly declined: readonly { readonly seat: Seat; readonly kind: OfferKind }[];
}

export const NO_OFFERS: Offers = { offer: undefined, declined: [] };

const gone = (): Refusal => refuse('no-offer', 'That offer is no longer open.');

/**
 * The offer that stands once a seat has made one or agreed to one. A client of the first revision names no offer
 * when it agrees, so any offer of its that matches the open one counts as agreeing.
 */
export function withConsent(
  { offer, declined }: Offers,
  seat: Seat,
  { offer: kind, answers }: Extract<Action, { kind: 'offer' }>,
  { id, namesOffers }: { readonly id: number; readonly namesOffers: boolean },
): Result<Offer> {
  const same = offer?.kind === kind ? { ...offer, by: [...new Set([...offer.by, seat])] } : undefined;
  if (answers !== undefined) return same?.id === answers ? ok(same) : gone();
  // Two who offer a draw or a rematch at once want the same thing. Two who ask for a takeback mean different moves.
  if (same && (kind !== 'takeback' || !namesOffers)) return ok(same);
  if (namesOffers && offer?.by.some((each) => each !== seat))
    return refuse('other-offer', 'Another offer came first, and is waiting for an answer.');
  if (declined.some((each) => each.seat === seat && each.kind === kind))
    return refuse('declined', 'That has already been declined.');
  return ok(same ?? { id, kind, by: [seat] });
}

/** The offers once a seat has turned the open one down, or has withdrawn from it. */
export function withRefusal({ offer, declined }: Offers, seat: Seat, answers?: number): Result<Offers> {
  if (answers !== undefined && offer?.id !== answers) return gone();
  const turnedDown =
    offer?.by.includes(seat) === false ? offer.by.map((by) => ({ seat: by, kind: offer.kind })) : [];
  return ok({ offer: undefined, declined: [...declined, ...turnedDown] });
}

/** The offers once a seat has moved. A draw stays on offer through its maker's moves, and another's move declines it. */
export function afterMove({ offer }: Offers, seat: Seat): Offers {
  if (offer?.kind !== 'draw') return NO_OFFERS;
  return offer.by.includes(seat)
    ? { offer, declined: [] }
    : { offer: undefined, declined: offer.by.map((by) => ({ seat: by, kind: offer.kind })) };
}
