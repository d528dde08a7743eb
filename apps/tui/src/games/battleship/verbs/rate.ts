import { battleshipPlugin } from '@parlour/ai/internal';
import { createBot } from '@parlour/ai';
import { parseFleet, sinkFleet } from '@parlour/ai/battleship';
import { oneOf } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import { squareName } from '@parlour/engine/battleship';
import { chooseLevel, chooseSeed, levelIds, SEED_FLAG } from '../../../args/choices.ts';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { badInput } from '../../../io/command-error.ts';
import { filledLines, readInput, textOf } from '../../../io/input.ts';
import { breathe, print, printJson, reportProblem, showProgress } from '../../../io/output.ts';

const MAX_BYTES = 16_000_000;

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [
    { name: 'level', value: 'L', help: `The level that fires: ${oneOf(levelIds(battleshipPlugin))}.` },
    SEED_FLAG,
    JSON_FLAG,
  ],
  notes: [
    'INPUT is a file, - for stdin, or the text itself. Each line is a fleet: five ships, largest first, each by its two ends. Every fleet is rated afresh from the same seed.',
  ],
  examples: [
    'parlour battleship rate "A1-E1 C3-C6 E5-G5 J1-J3 H9-I9" --level expert',
    'parlour battleship rate fleets.txt --level medium --seed 1 --json',
  ],
  async run(call) {
    const level = chooseLevel(battleshipPlugin, call.text('level') ?? call.missing('level'));
    const seed = chooseSeed(call) ?? freshSeed();
    const input = await readInput(call.operand(), MAX_BYTES);
    const lines = filledLines(textOf(input));
    if (lines.length === 0) throw badInput(`There is no fleet in ${input.name}.`);

    const bot = createBot('battleship', level);
    const counts: number[] = [];
    for (const [index, { line, text }] of lines.entries()) {
      const fleet = parseFleet(text);
      if (!fleet.ok) {
        reportProblem(`Line ${line}: ${fleet.error.message}`);
        continue;
      }
      showProgress(`Fleet ${index + 1} of ${lines.length}`);
      const sinking = await sinkFleet(bot, fleet.value, { seed });
      const shots = sinking.shots.map(squareName);
      counts.push(shots.length);
      if (call.has('json')) printJson({ line, shots, slowestMs: Math.ceil(sinking.slowestMs) });
      else print(`Line ${line}: sunk in ${shots.length} shots: ${shots.join(' ')}`);
      await breathe();
    }
    if (call.has('json') || counts.length < 2) return;
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    print(`Mean: ${mean.toFixed(2)} shots for ${level} over ${counts.length} fleets.`);
  },
};
