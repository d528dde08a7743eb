import { existsSync } from 'node:fs';
import { badCall } from '../io/command-error.ts';
import type { ProgramCall } from '../programs/program.ts';
import type { Call, Flag } from './command.ts';

const USUAL_TIMEOUT_SECONDS = 20;
const DAY_SECONDS = 86_400;

export const TIMEOUT_FLAG: Flag = {
  name: 'timeout',
  value: 'S',
  help: `The seconds, beyond its clock, after which a silent program forfeits; usually ${USUAL_TIMEOUT_SECONDS}.`,
};

export const PROGRAM_NOTE =
  'The level run:"COMMAND" is a program of your own. It reads one JSON object a line, and answers each "turn" with one of its "moves".';

/** The program that a level such as `run:COMMAND` names, if the level starts with this prefix. */
export function chooseProgram(call: Call, typed: string, prefix = 'run'): ProgramCall | undefined {
  const timeoutMs = 1000 * (call.integer('timeout', 1, DAY_SECONDS) ?? USUAL_TIMEOUT_SECONDS);
  const level = typed.trim();
  if (!level.toLowerCase().startsWith(`${prefix}:`)) return undefined;
  // A caller with no shell passes the quotes on.
  const command = level
    .slice(prefix.length + 1)
    .replace(/^"([^"]* [^"]*)"$/, (whole, inner: string) => (existsSync(inner) ? whole : inner));
  if (command.trim() === '') throw badCall(`"${prefix}:" needs a command after it.`);
  return { command, timeoutMs };
}

/** The items of `--seats`. A comma within quotes belongs to a program's command. */
export function listedSeats(call: Call): string[] | undefined {
  return call.text('seats')?.match(/(?<=^|,)(?:"[^"]*"|'[^']*'|[^,])*/g) ?? undefined;
}
