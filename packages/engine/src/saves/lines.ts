import type { Save } from './format.ts';

/** The id that every line of one game starts with. */
export function rootOf(id: string): string {
  return id.replace(/-.*/, '').slice(0, 24);
}

/** What all copies of one game have in common, on any device and whichever way each went. */
export function identityOf({ id, game, seed, startedAt }: Save): string {
  return `${rootOf(id)} ${game} ${seed} ${Date.parse(startedAt)}`;
}

/** A game's moves, with a resignation, a loss on time or an agreed draw as one more. */
export function lineOf({ moves, outcome }: Save): readonly string[] {
  if (outcome?.resigned !== undefined) return [...moves, `resign ${outcome.resigned}`];
  if (outcome?.agreed) return [...moves, 'draw agreed'];
  return outcome?.timedOut === undefined ? moves : [...moves, `time ${outcome.timedOut}`];
}

/** How many moves two copies of a game share, from the start. */
export function sharedLength(one: Save, other: Save): number {
  const [ours, theirs] = [lineOf(one), lineOf(other)];
  const parting = ours.findIndex((move, index) => move !== theirs[index]);
  return parting < 0 ? ours.length : parting;
}

/** Where one copy of a game stands to another. */
export type Relation = 'same' | 'ahead' | 'behind' | 'parted';

export function relationOf(one: Save, other: Save): Relation {
  const shared = sharedLength(one, other);
  const goesOn = lineOf(one).length > shared;
  if (lineOf(other).length > shared) return goesOn ? 'parted' : 'behind';
  return goesOn ? 'ahead' : 'same';
}

/** When a game was last played, as a number for putting games in order. */
export function orderOf({ orderAt, updatedAt }: Save): number {
  return orderAt ?? Date.parse(updatedAt);
}
