import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../../../scripts/lib/postgres.js';

/** A PostgreSQL of our own, on a free loopback port, with its data in a temporary folder. */
export interface ThrowawayPostgres {
  /** Makes an empty database, and gives its address. */
  createDatabase(): Promise<string>;
  /** Stops it as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** It gives nothing where PostgreSQL is not installed. */
export async function startPostgres(): Promise<ThrowawayPostgres | undefined> {
  const programs = findPostgres();
  if (!programs) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);

  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...user });
  };
  await run('initdb', '--username=parlour', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  const port = await freePort();
  const settings = `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = (): Promise<void> => run('pg_ctl', 'start', '--wait', '--log', 'log', '-o', settings);
  const crash = (): Promise<void> => run('pg_ctl', 'stop', '--wait', '--mode', 'immediate');
  await start();

  const urlOf = (name: string): string => `postgres://parlour@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    start,
    crash,
    async createDatabase() {
      const name = `rooms_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    remove: () => crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
