// Remakes the explorer's built-in figures from a folder of WTHOR databases.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { unwrap } from '@parlour/engine';
import { countEmpties, START } from '@parlour/engine/othello';
import { readRecords } from '@parlour/engine/othello/records';
import { writeFileSync } from 'atomically';
import { packFigures } from '../src/games/othello/explorer/archive.ts';
import { NO_GAMES, type Figures } from '../src/games/othello/explorer/figures.ts';
import { GameIndex } from '../src/games/othello/explorer/game-index.ts';
import { afterAnyPass, afterMove } from '../src/games/othello/explorer/target.ts';
import { positionKey } from '../src/games/othello/openings/symmetry.ts';

const LEAST_GAMES = 6;

/** The walk asks about far too many positions to look through every game, so games are grouped a move at a time. */
function grouped(index: GameIndex): Figures {
  const all = index.explore(START);
  const games = Array.from({ length: all.games }, (_, place) => ({
    place,
    at: START,
    moves: all.game(place)?.record.moves ?? [],
  }));
  let groups = new Map([[positionKey(START), games.map(({ place }) => place)]]);
  let played = 0;
  function playOneMore(): void {
    groups = new Map();
    for (const game of games) {
      const next = afterMove(game.at, game.moves[played] ?? -1);
      if (!next) continue;
      const key = positionKey((game.at = afterAnyPass(next)));
      if (!groups.get(key)?.push(game.place)) groups.set(key, [game.place]);
    }
    played++;
  }
  return {
    explore(position) {
      while (played < countEmpties(START) - countEmpties(position)) playOneMore();
      const among = groups.get(positionKey(position)) ?? [];
      return among.length < LEAST_GAMES ? NO_GAMES : index.explore(position, '', among);
    },
  };
}

const [given] = process.argv.slice(2);
if (given === undefined) throw new Error('Give the folder that holds the .wtb files.');
const folder = resolve(process.env.INIT_CWD ?? '', given);
const files = readdirSync(folder)
  .filter((name) => /\.wtb$/i.test(name))
  .sort()
  .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
const index = await GameIndex.build(unwrap(readRecords(files)));
const packed = gzipSync(packFigures(grouped(index), LEAST_GAMES), { level: 9 });
writeFileSync(
  fileURLToPath(new URL('../src/games/othello/explorer/archive-figures.ts', import.meta.url)),
  `// Written by scripts/archive-figures.ts, from ${index.size} games of the French Othello Federation's WTHOR archive.\n` +
    `export const FIGURES_BASE64: string =\n  '${packed.toString('base64')}';\n`,
);
console.log(`${index.size} games, ${index.refused} refused, ${packed.length} bytes of figures`);
