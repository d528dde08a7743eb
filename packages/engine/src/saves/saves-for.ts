import type { Game, Seat, Shape } from '../core/game.ts';
import type { Result } from '../core/result.ts';
import type { GameId } from '../games/registry.ts';
import type { Match } from '../match/match.ts';
import type { Player } from '../session/players.ts';
import type { Catalogue } from './catalogue.ts';
import { codeHoldsSecretsIn, decodeGameIn, encodeForSeatIn, encodeGameIn } from './code.ts';
import { describeSaveIn, type SaveDescription } from './describe.ts';
import { parseSaveIn, type Origin, type Save, type SaveRefusal } from './format.ts';
import { Library } from './library.ts';
import { createSaveIn, openSaveIn } from './save.ts';
import { rivalriesIn, statisticsIn, type Rivalry, type Standing } from './statistics.ts';
import type { SaveStore } from './store.ts';

/** All that makes, reads and counts the saves of some games. The exports of the same names are these, for Parlour's four. */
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
  readonly describeSave: (save: Save<Id>) => SaveDescription;
  /** Results for each game and level, from the games that had exactly one person. */
  readonly statistics: (saves: readonly Save<Id>[]) => Standing<Id>[];
  /** Results of the games between people, for each game and set of names. */
  readonly rivalries: (saves: readonly Save<Id>[]) => Rivalry<Id>[];
  readonly Library: new (store: SaveStore) => Library<Id, T>;
}

/** The types of a game, or of any of several. */
export type ShapeIn<Games> = Games extends Game<infer T> ? T : never;

function savesIn<Id extends string, T extends Shape>(games: Catalogue<Id>): Saves<Id, T> {
  return {
    createSave: (match, seats, origin) => createSaveIn(games, match, seats, origin),
    parseSave: (text) => parseSaveIn(games, text),
    // The catalogue holds only games of these types, which a map cannot tell TypeScript.
    openSave: (stored) => openSaveIn(games, stored) as Result<Match<T>, SaveRefusal>,
    encodeGame: (stored) => encodeGameIn(games, stored),
    encodeForSeat: (stored, seat) => encodeForSeatIn(games, stored, seat),
    decodeGame: (text) => decodeGameIn(games, text),
    codeHoldsSecrets: (stored) => codeHoldsSecretsIn(games, stored),
    describeSave: (stored) => describeSaveIn(games, stored),
    statistics: (saves) => statisticsIn(games, saves),
    rivalries: (saves) => rivalriesIn(games, saves),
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
