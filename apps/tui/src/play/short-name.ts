import { shorten } from '../ui/text.ts';
import type { Scene } from './game-screen.ts';

/** A player's name cut to a width. If it would then read like another's, it starts with the seat's number. */
export function shortName(
  { names, players }: Pick<Scene, 'names' | 'players'>,
  seat: number,
  columns: number,
): string {
  const cut = names.map((name) => shorten(name, columns));
  const [own = '', player] = [cut[seat], players[seat]];
  if (cut.indexOf(own) === cut.lastIndexOf(own)) return own;
  return shorten(`#${seat + 1} ${player?.kind === 'person' ? player.name : own}`, columns);
}
