import type { Game, Seat, Shape } from '../core/game.ts';
import type { Result } from '../core/result.ts';
import type { GameId } from '../games/registry.ts';
import type { Match } from '../match/match.ts';
import type { Player } from '../session/players.ts';
import { PARLOUR_GAMES, type Catalogue } from './catalogue.ts';
import * as code from './code.ts';
import * as describe from './describe.ts';
import * as format from './format.ts';
import type { Origin, Save, SaveRefusal } from './format.ts';
import { Library } from './library.ts';
import * as save from './save.ts';
import * as count from './statistics.ts';
import type { SaveStore } from './store.ts';

/** All that makes, reads and counts the saves of some games. */
export interface Saves<Id extends string = GameId, T extends Shape = Shape> {
  /** Makes a save, with a new id. It throws if a player is not valid, or the match is of another game. */
  readonly createSave: (match: Match<T>, seats: readonly Player[], origin?: Origin) => Save<Id>;
  /** Reads a save's text. This is enough to list it; `openSave` goes on to check its moves. */
  readonly parseSave: (text: string) => Result<Save<Id>, SaveRefusal>;
  /** Replays a save, checking every move. The result comes from the moves, whatever the save says it was. */
  readonly openSave: (save: Save<Id>) => Result<Match<T>, SaveRefusal>;
  /** A whole game as short text of letters and digits. It is refused if the save does not replay. */
  readonly encodeGame: (save: Save<Id>) => Result<string, SaveRefusal>;
  /** The code for whoever plays this seat. The device that opens it holds that seat alone. */
  readonly encodeForSeat: (save: Save<Id>, seat: Seat) => Result<string, SaveRefusal>;
  /** Reads a game code, which may be in a link or a message. Of several for one game, it gives the furthest on. */
  readonly decodeGame: (text: string) => Result<Save<Id>, SaveRefusal | 'no-code'>;
  /** Whether a game's code holds something that a person in it must not know yet, such as the other's fleet. */
  readonly codeHoldsSecrets: (save: Save<Id>) => boolean;
  /** Describes a save without replaying it. */
  readonly describeSave: (save: Save<Id>) => describe.SaveDescription;
  /** Results for each game and level, from the games that had exactly one person. */
  readonly statistics: (saves: readonly Save<Id>[]) => count.Standing<Id>[];
  /** Results of the games between people, for each game and set of names. */
  readonly rivalries: (saves: readonly Save<Id>[]) => count.Rivalry<Id>[];
  readonly Library: new (store: SaveStore) => Library<Id, T>;
}

/** The types of a game, or of any of several. */
export type ShapeIn<Games> = Games extends Game<infer T> ? T : never;

function savesIn<Id extends string, T extends Shape>(games: Catalogue<Id>): Saves<Id, T> {
  return {
    createSave: (match, seats, origin) => save.createSave(games, match, seats, origin),
    parseSave: (text) => format.parseSave(games, text),
    // The catalogue holds only games of these types, which a map cannot tell TypeScript.
    openSave: (stored) => save.openSave(games, stored) as Result<Match<T>, SaveRefusal>,
    encodeGame: (stored) => code.encodeGame(games, stored),
    encodeForSeat: (stored, seat) => code.encodeForSeat(games, stored, seat),
    decodeGame: (text) => code.decodeGame(games, text),
    codeHoldsSecrets: (stored) => code.codeHoldsSecrets(games, stored),
    describeSave: (stored) => describe.describeSave(games, stored),
    statistics: (saves) => count.statistics(games, saves),
    rivalries: (saves) => count.rivalries(games, saves),
    Library: class extends Library<Id, T> {
      constructor(store: SaveStore) {
        super(store, games);
      }
    },
  };
}

/** Saves, codes, a library and statistics for games of your own. It throws if two have the same id. */
export function savesFor<const Games extends readonly Game[]>(
  games: Games,
): Saves<Games[number]['id'], ShapeIn<Games[number]>> {
  const catalogue = new Map(games.map((game) => [game.id, game]));
  if (catalogue.size < games.length) throw new RangeError('Each game needs an id of its own.');
  return savesIn(catalogue);
}

const parlour: Saves = /* @__PURE__ */ savesIn(PARLOUR_GAMES);

/** {@link Saves.createSave}, for Parlour's four games. */
export const createSave: Saves['createSave'] = parlour.createSave;
/** {@link Saves.parseSave}, for Parlour's four games. */
export const parseSave: Saves['parseSave'] = parlour.parseSave;
/** {@link Saves.openSave}, for Parlour's four games. */
export const openSave: Saves['openSave'] = parlour.openSave;
/** {@link Saves.encodeGame}, for Parlour's four games. */
export const encodeGame: Saves['encodeGame'] = parlour.encodeGame;
/** {@link Saves.encodeForSeat}, for Parlour's four games. */
export const encodeForSeat: Saves['encodeForSeat'] = parlour.encodeForSeat;
/** {@link Saves.decodeGame}, for Parlour's four games. */
export const decodeGame: Saves['decodeGame'] = parlour.decodeGame;
/** {@link Saves.codeHoldsSecrets}, for Parlour's four games. */
export const codeHoldsSecrets: Saves['codeHoldsSecrets'] = parlour.codeHoldsSecrets;
/** {@link Saves.describeSave}, for Parlour's four games. */
export const describeSave: Saves['describeSave'] = parlour.describeSave;
/** {@link Saves.statistics}, for Parlour's four games. */
export const statistics: Saves['statistics'] = parlour.statistics;
/** {@link Saves.rivalries}, for Parlour's four games. */
export const rivalries: Saves['rivalries'] = parlour.rivalries;
