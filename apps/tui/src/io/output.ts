import { t } from '@parlour/engine';
import { causeOf, codeOf } from '../storage/system-error.ts';
import { writeOut } from './stdio.ts';

const PROGRESS_EVERY_MS = 100;

let progressWidth = 0;
let progressShownAt = -Infinity;

/** Takes the progress line off the screen. */
export function clearProgress(): void {
  if (progressWidth > 0) process.stderr.write(`\r${' '.repeat(progressWidth)}\r`);
  progressWidth = 0;
}

/** Shows one line that is overwritten by the next, on a terminal only. Call it as often as is handy. */
export function showProgress(text: string): void {
  const now = Date.now();
  if (!process.stderr.isTTY || (progressWidth > 0 && now - progressShownAt < PROGRESS_EVERY_MS)) return;
  const columns = (process.stderr.columns || 80) - 1;
  const line = text.slice(0, columns);
  process.stderr.write(`\r${line.padEnd(progressWidth)}`);
  // No character is wider than two columns, and measuring them would slow the start of every command.
  progressWidth = Math.min(line.replace(/[^ -~]/g, '  ').length, columns);
  progressShownAt = now;
}

function stopWriting(error: unknown): void {
  // A reader that has gone, as `head` does, has had all that it wanted.
  if (codeOf(error) !== 'EPIPE')
    reportProblem(t('Cannot write the output: {cause}.', { cause: causeOf(error) }));
  process.exit();
}

/** Writes lines of the result. */
export function print(...lines: readonly string[]): void {
  clearProgress();
  if (lines.length > 0) writeOut(`${lines.join('\n')}\n`, stopWriting);
}

/** Writes the start of a line, for a person to type after. */
export function prompt(text: string): void {
  writeOut(text, stopWriting);
}

/** Writes one object on one line. */
export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** Tells of something that does not stop the command from succeeding. */
export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

/** Tells of one bad item. The command goes on, and exits with 1. */
export function reportProblem(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** Lets the event loop turn. A long run of work calls this to hear a signal, or that its reader has gone. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
