// Times the explorer on a folder of WTHOR databases: making the index, reading it back, and answering.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unwrap } from '@parlour/engine';
import { START } from '@parlour/engine/othello';
import { readRecords, turnsOf } from '@parlour/engine/othello/records';
import { GameIndex, loadArchiveFigures } from '../src/games/othello/explorer/index.ts';
import { exitWithUsage } from './othello/report.ts';

const GAMES_ASKED = 10;

/** The result of some work, and the milliseconds of processor time that it took. */
async function timed<Value>(work: () => Value | Promise<Value>): Promise<[Value, number]> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [value, Math.round((user + system) / 1000)];
}

const given = process.argv[2] ?? exitWithUsage('bench:explorer FOLDER');
const folder = resolve(process.env.INIT_CWD ?? '', given);
const files = readdirSync(folder)
  .filter((name) => /\.(?:wtb|jou|trn)$/i.test(name))
  .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));

const [index, building] = await timed(() => GameIndex.build(unwrap(readRecords(files))));
const bytes = index.toBytes();
console.log(
  `Indexing ${index.size} games: ${building} ms, ${Math.round(process.resourceUsage().maxRSS / 1000)} MB at most`,
);
const [, reading] = await timed(() => GameIndex.fromBytes(bytes));
console.log(`Reading back ${(bytes.length / 1e6).toFixed(1)} MB: ${reading} ms`);

const all = index.explore(START);
const times: number[] = [];
for (let asked = 0; asked < GAMES_ASKED; asked++) {
  const record = all.game(Math.floor((asked * index.size) / GAMES_ASKED))?.record;
  for (const { before } of record ? turnsOf(record) : [])
    times.push((await timed(() => index.explore(before)))[1]);
}
times.sort((a, b) => a - b);
console.log(
  `Answering for ${times.length} positions: median ${times[times.length >> 1] ?? 0} ms, slowest ${times.at(-1) ?? 0} ms`,
);
console.log(`Loading the built-in figures: ${(await timed(loadArchiveFigures))[1]} ms`);
