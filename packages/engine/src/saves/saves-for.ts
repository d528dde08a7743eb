import type { Game, Seat, Shape } from '../core/game.ts';
import type { Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Player } from '../session/players.ts';
import type { Catalogue } from './catalogue.ts';
import { decodeGameIn, encodeForSeatIn, encodeGameIn } from './code.ts';
import type { Origin, Save, SaveRefusal } from './format.ts';
import { Library } from './library.ts';
import { saveReadersFor, type SaveReaders } from './listing.ts';
import { createSaveIn, openSaveIn } from './save.ts';
import { rivalriesIn, statisticsIn, type Rivalry, type Standing } from './statistics.ts';
import type { SaveStore } from './store.ts';

/** All that makes, reads and counts the saves of some games. */
export interface Saves<T extends Shape = Shape> extends SaveReaders {
  /** Makes a save, with a new id. It throws if a player is not valid, or the match is of another game. */
  readonly createSave: (match: Match<T>, seats: readonly Player[], origin?: Origin) => Save;
  /** Replays a save, checking every move. The result comes from the moves, whatever the save says it was. */
  readonly openSave: (save: Save) => Result<Match<T>, SaveRefusal>;
  /** A whole game as short text of letters and digits. It is refused if the save does not replay. */
  readonly encodeGame: (save: Save) => Result<string, SaveRefusal>;
  /** The code for whoever plays this seat. The device that opens it holds that seat alone. It refuses to split a game with secrets. */
  readonly encodeForSeat: (save: Save, seat: Seat) => Result<string, SaveRefusal | 'has-secrets'>;
  /** Reads a game code, which may be in a link or a message. Of several for one game, it gives the furthest on. */
  readonly decodeGame: (text: string) => Result<Save, SaveRefusal | 'no-code'>;
  /** Results for each game and level, from the games that had exactly one person. */
  readonly statistics: (saves: readonly Save[]) => Standing[];
  /** Results of the games between people, for each game and set of names. */
  readonly rivalries: (saves: readonly Save[]) => Rivalry[];
  readonly Library: new (store: SaveStore) => Library<T>;
}

/** The types of a game, or of any of several. */
export type ShapeIn<Games> = Games extends Game<infer T> ? T : never;

function savesIn<T extends Shape>(games: Catalogue): Saves<T> {
  return {
    ...saveReadersFor(games),
    createSave: (match, seats, origin) => createSaveIn(games, match, seats, origin),
    // The catalogue holds only games of these types, which a list cannot tell TypeScript.
    openSave: (stored) => openSaveIn(games, stored) as Result<Match<T>, SaveRefusal>,
    encodeGame: (stored) => encodeGameIn(games, stored),
    encodeForSeat: (stored, seat) => encodeForSeatIn(games, stored, seat),
    decodeGame: (text) => decodeGameIn(games, text),
    statistics: (saves) => statisticsIn(games, saves),
    rivalries: (saves) => rivalriesIn(games, saves),
    Library: class extends Library<T> {
      constructor(store: SaveStore) {
        super(store, games);
      }
    },
  };
}

/** Saves, codes, a library and statistics for these games. It throws if two have the same id. */
export function savesFor<const Games extends readonly Game[]>(games: Games): Saves<ShapeIn<Games[number]>> {
  const ids = new Set(games.map(({ id }) => id));
  if (ids.size < games.length) throw new RangeError('Each game needs an id of its own.');
  return savesIn(games);
}
