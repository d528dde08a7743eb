import { createRandom } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import { FleetDraft, type BattleshipView } from '@parlour/engine/battleship';
import * as v from 'valibot';
import { recall, remember } from '../../services/storage.ts';

// A fleet is not in the saved game until it is ready. Until then it is kept here, so that a restart moves no ship.
const KEY = 'fleets';
const MOST_KEPT = 8;
const schema = v.fallback(v.array(v.object({ owner: v.string(), berths: v.array(v.string()) })), []);

export function shuffled(draft: FleetDraft): FleetDraft {
  return draft.shuffle(createRandom(freshSeed()));
}

/** The draft as it was left, if there is one. */
export function recallDraft(gameId: string, view: BattleshipView): FleetDraft | undefined {
  const kept = v.parse(schema, recall(KEY)).find(({ owner }) => owner === `${gameId} ${view.turn}`);
  return kept && FleetDraft.start(view).restore(kept.berths);
}

export function rememberDraft(gameId: string, view: BattleshipView, { berths }: FleetDraft): void {
  const owner = `${gameId} ${view.turn}`;
  const others = v.parse(schema, recall(KEY)).filter((kept) => kept.owner !== owner);
  remember(KEY, [{ owner, berths }, ...others].slice(0, MOST_KEPT));
}
