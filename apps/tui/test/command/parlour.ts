import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROGRAM } from '../../scripts/program.ts';

export { PROGRAM };

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch copy of the built program, less the web app and any files whose names start with `without`. */
export function copyProgram({ without } = {}) {
  const folder = scratch();
  const copy = (isWanted = () => true) =>
    cpSync(dirname(PROGRAM), folder, {
      recursive: true,
      filter: (path) => basename(path) !== 'web' && isWanted(path),
    });
  copy((path) => without === undefined || !basename(path).startsWith(without));
  return { folder, program: join(folder, 'cli.js'), restore: () => copy() };
}

/** Loading extra certificates takes longer than most of these runs do. */
export function environment(home, extra = {}) {
  return { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PARLOUR_HOME: home, ...extra };
}

/** Starts the built program with pipes, to talk to it a line at a time. `via` is a command that runs it. */
export function start(args, { home = scratch(), env, via = [], program = PROGRAM, ...options } = {}) {
  const [command, ...words] = [...via, process.execPath, program, ...args];
  const child = spawn(command, words, { env: environment(home, env), ...options });
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
  // The program may rightly end before it has read all that it is sent.
  child.stdin.on('error', () => undefined);
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status, signal) =>
      resolve({ status, signal, ...seen, lines: seen.stdout.trimEnd().split('\n') }),
    );
  });
  onTestFinished(() => void child.kill('SIGKILL'));

  let read = 0;
  return {
    child,
    seen,
    ended,
    send: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
    /** Waits for some output, and gives all that has come since the last wait, up to and including it. */
    until: (text) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const at = seen.stdout.indexOf(text, read);
          if (at < 0) return;
          child.stdout.off('data', look);
          resolve(seen.stdout.slice(read, (read = at + text.length)));
        };
        child.stdout.on('data', look);
        look();
        void ended.then(() => reject(new Error(`It ended without "${text}":\n${seen.stdout}${seen.stderr}`)));
      }),
    end(input) {
      child.stdin.end(input);
      return ended;
    },
  };
}

/** Runs the built program to its end. `input` is text, bytes or a list of lines. */
export function parlour(args, { input = '', ...options } = {}) {
  return start(args, options).end(bytesOf(input));
}

export function bytesOf(input) {
  return Buffer.from(Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input);
}

export function objectsOf({ stdout }) {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function saveFiles(home) {
  const folder = join(home, 'games');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));
}
