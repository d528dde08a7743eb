import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ok, refuse, t, type Result } from '@parlour/engine';
import { messageOf, printable } from '@parlour/engine/internal';
import { namedFiles } from '../games/files/state.ts';

/** Whether "parlour serve" on this machine could answer at an address. */
export function canServe(server: string): boolean {
  return /^http:\/\/(127\.0\.0\.1|localhost):\d+\/$/.test(server);
}

/** Runs "parlour serve" at such an address, until this process ends. It resolves once the server is listening. */
export function startLocalServer(server: string, isForNetwork: boolean): Promise<Result<void>> {
  const command = join(dirname(fileURLToPath(import.meta.url)), 'cli.js');
  const flags = ['--port', new URL(server).port, '--json', ...(isForNetwork ? ['--lan'] : [])];
  const { files = [], isOnly = false } = namedFiles() ?? {};
  flags.push(...files.flatMap(({ typed }) => [isOnly ? '--only' : '--add', typed]));
  const child = spawn(process.execPath, [command, 'serve', ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  process.once('exit', () => child.kill());

  return new Promise((resolve) => {
    let lastWords = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => (lastWords = text));
    child.on('error', (error) => resolve(refuse('no-server', messageOf(error))));
    child.on('close', () =>
      resolve(refuse('no-server', printable(lastWords.trim()) || t('The server stopped.'))),
    );
    child.stdout.once('data', () => {
      // From here on, the server must not keep the app from quitting.
      for (const handle of [child, child.stdout, child.stderr]) (handle as { unref?(): void }).unref?.();
      resolve(ok(undefined));
    });
  });
}
