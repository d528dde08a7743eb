import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { badInput } from './command-error.ts';

/** The built web app, which is installed beside the command. */
export function webFolder(): string {
  const folder = fileURLToPath(new URL('web', import.meta.url));
  if (existsSync(folder)) return folder;
  throw badInput('The web app is missing from this copy of Parlour: install or build it again.');
}
