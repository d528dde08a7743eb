import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail } from './run.js';

const DEBIAN = '/usr/lib/postgresql';
// PostgreSQL refuses to run as root, so its programs must be where another user can read them.
const FROM_CONDA = join(tmpdir(), 'parlour-postgresql');

/** @returns {string | undefined} The folder that holds PostgreSQL's programs. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debian, ...(process.env.PATH ?? '').split(delimiter), join(FROM_CONDA, 'bin')];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** @type {(program: string, ...args: string[]) => boolean} */
const succeeds = (program, ...args) =>
  spawnSync(program, args, { stdio: 'ignore', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
    .status === 0;

/**
 * Installs PostgreSQL if there is none. If it cannot be had, this says so, and under CI it fails.
 * @returns {void}
 */
export function ensurePostgres() {
  if (findPostgres()) return;
  console.error("No PostgreSQL was found. Installing Debian's, or else conda-forge's...");
  if (process.getuid?.() === 0 && succeeds('apt-get', 'update')) {
    succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'postgresql');
  }
  if (!findPostgres())
    succeeds(
      'micromamba',
      'create',
      '--yes',
      '--prefix',
      FROM_CONDA,
      '--channel',
      'conda-forge',
      'postgresql',
    );
  if (findPostgres()) return;
  if (process.env.CI) fail('PostgreSQL could not be installed, and CI may not skip its tests.');
  console.error('\n*** POSTGRESQL COULD NOT BE INSTALLED, SO ITS TESTS WILL BE SKIPPED. ***\n');
}
