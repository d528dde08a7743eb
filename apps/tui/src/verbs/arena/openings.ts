import type { Opening } from '@parlour/ai';
import { Match, ok, refuse, type Game, type OptionValues, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { ArenaExtras } from '../../args/arena-extras.ts';
import { badInput } from '../../io/command-error.ts';
import { eachFilledLine, readInput, textOf } from '../../io/input.ts';
import { reportProblem, warn } from '../../io/output.ts';

const MAX_BYTES = 16_000_000;
/** Openings are played in order, twice each, so this many last for 200,000 games. */
const MAX_OPENINGS = 100_000;

/** A line of moves as they are typed, parted by commas, or by spaces if it has no comma. */
function readLine(start: Match, text: string): Result<Opening> {
  let match = start;
  for (const entry of text.match(text.includes(',') ? /[^,]+/g : /\S+/g) ?? []) {
    const played = match.enter(entry);
    if (!played.ok) {
      return refuse('bad-opening', `${quote(entry)} cannot be played. ${played.error.message}`);
    }
    match = played.value.playForced();
  }
  return match.status.over ? refuse('bad-opening', 'That game is already over.') : ok({ moves: match.moves });
}

/** Reads the starts for an arena. Each bad one is reported, and the rest are kept. */
export async function readOpenings(
  operand: string,
  game: Game,
  options: OptionValues,
  extras: ArenaExtras,
): Promise<Opening[]> {
  const input = await readInput(operand, MAX_BYTES);
  const start = Match.start(game, { options });
  const openings: Opening[] = [];
  for (const { line, text } of eachFilledLine(textOf(input))) {
    if (openings.length === MAX_OPENINGS) {
      warn(`The limit is ${MAX_OPENINGS} openings, so those from line ${line} on are not used.`);
      break;
    }
    const opening = extras.readOpening?.(text) ?? readLine(start, text);
    if (opening.ok) openings.push(opening.value);
    else reportProblem(`Line ${line}: ${opening.error.message}`);
  }
  if (openings.length === 0) throw badInput(`There is no opening that can be played in ${input.name}.`);
  return openings;
}
