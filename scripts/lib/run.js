import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

// npm hands its own flags to scripts. These would send a nested install somewhere else, or leave tools out of it.
const OUTER_NPM_SETTING = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run)$/i;

/**
 * Says what went wrong in one line, and exits.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program to its end, and exits if it fails. When `quiet`, its output is shown only then, on stderr.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {{ cwd?: string, quiet?: boolean }} [options]
 * @returns {void}
 */
export function run(program, args, { cwd = ROOT, quiet = false } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTING.test(name));
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program);
  // A shell is given one whole line, since Node 24 warns against a list of arguments for it.
  const command = shell ? [program, ...args.map((arg) => `"${arg}"`)].join(' ') : program;
  const result = spawnSync(command, shell ? [] : args, {
    cwd,
    shell,
    env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1' },
    // Standard input is left alone: it may hold the moves of a game.
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 'inherit', 'inherit'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return;
  if (result.error) fail(`Could not run ${program}: ${result.error.message}`);
  if (quiet) console.error(result.stdout + result.stderr);
  fail(`This step failed: ${[program, ...args].join(' ')}`);
}

/**
 * Runs the pnpm that package.json names, so that nobody has to install it.
 * @param {readonly string[]} args
 * @param {{ cwd?: string, quiet?: boolean }} [options]
 * @returns {void}
 */
export function pnpm(args, options) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // Without a prefix that has no packages, npx spends two seconds reading all of ours.
  run(
    'npx',
    ['--prefix', import.meta.dirname, '--yes', '--prefer-offline', packageManager, ...args],
    options,
  );
}
