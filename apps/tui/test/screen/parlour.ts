import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, Match, unwrap } from '@parlour/engine';
import { createSave, formatSave } from '@parlour/engine/saves';
import { onTestFinished } from 'vitest';
import { PROGRAM } from '../../scripts/program.ts';
import { PseudoTerminal } from '../../scripts/pseudo-terminal.ts';
import { saveFiles, scratch } from '../command/parlour.ts';

export { KEYS } from '../../scripts/pseudo-terminal.ts';
export { scratch };

export const PASS8 = 'f5f6d3g5h5h4f7h6';
export const PERSON = { kind: 'person', name: '' };
export const FRIENDS = [
  { kind: 'person', name: 'Ann' },
  { kind: 'person', name: 'Bob' },
];
export const computer = (level) => ({ kind: 'computer', level });

/** A data folder in which nothing waits: no animation, and a computer that moves at once. */
export function quickHome(settings = {}) {
  const home = scratch();
  writeFileSync(
    join(home, 'settings.json'),
    JSON.stringify({ animation: 'off', pace: 'instant', ...settings }),
  );
  return home;
}

function spawn(file, args, { home = quickHome(), env, ...options }) {
  const terminal = new PseudoTerminal(file, args, { ...options, env: { PARLOUR_HOME: home, ...env } });
  onTestFinished(() => terminal.close());
  return Object.assign(terminal, { home });
}

/**
 * Starts the built program in a pseudo-terminal, and waits for its first frame. Optimising its code would take a third of
 * the time of so short a run.
 */
export async function open(args = [], { program = PROGRAM, ...options } = {}) {
  const terminal = spawn(process.execPath, ['--no-opt', program, ...args], options);
  await terminal.until('? help');
  return terminal;
}

/** Runs a shell in a pseudo-terminal, where `"$NODE" "$CLI"` is the built program. */
export function shell(args, options = {}) {
  return spawn('sh', args, { ...options, env: { NODE: process.execPath, CLI: PROGRAM, ...options.env } });
}

export const squaresOf = (transcript) => transcript.match(/../g) ?? [];

/** Typed moves, each with its Enter. */
export const typed = (moves) => moves.map((move) => `${move}\r`).join('');

export function saveOf(game, moves, players, setup = { seed: 1 }) {
  const play = (match, move) => unwrap(match.playForced().enter(move));
  return { ...createSave(moves.reduce(play, Match.start(games[game], setup)), players), revision: 1 };
}

/** Puts saves in a data folder, and gives the folder. */
export function store(saves, home = quickHome()) {
  mkdirSync(join(home, 'games'), { recursive: true });
  for (const save of saves) writeFileSync(join(home, 'games', `${save.id}.json`), formatSave(save));
  return home;
}

export function resume(save, options = {}) {
  return open(['resume', save.id], { ...options, home: store([save], options.home) });
}

/** Quits, and gives the games that were stored. */
export async function quit(terminal) {
  terminal.type('q');
  await terminal.exited;
  return savesIn(terminal.home);
}

export function savesIn(home) {
  mkdirSync(join(home, 'games'), { recursive: true });
  return saveFiles(home).map((path) => JSON.parse(readFileSync(path, 'utf8')));
}

/** The cell of a square such as `c7`, found as a person finds it: by the labels. `nth` picks among several boards. */
export function squareOn({ lines }, name, nth = 0) {
  const top = lines.findIndex((line) => /a +b +c +d/i.test(line));
  const header = [...lines[top].matchAll(/a +b +c +d +e +f +g +h( +i +j)?/gi)][nth];
  const x = header.index + header[0].toLowerCase().indexOf(name[0].toLowerCase());
  const label = (line) => /\d+/.exec(line.slice(0, header.index))?.[0];
  return { x, y: lines.findIndex((line, y) => y > top && label(line) === name.slice(1)) };
}

/** The character at a square's centre, with those on either side. */
export function glyphsAt({ lines }, name, nth) {
  const { x, y } = squareOn({ lines }, name, nth);
  return lines[y].padEnd(x + 2).slice(x - 1, x + 2);
}

export const NO_COLOUR = { env: { NO_COLOR: '1' } };
