import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '@parlour/engine/internal';
import { resolveTypedPath } from '../../storage/read.ts';

/** A path taken as far as it can be, and the names that it could go on to. */
export interface Completion {
  readonly text: string;
  readonly names: readonly string[];
}

const IS_WINDOWS = process.platform === 'win32';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name === printable(name));
  } catch {
    return [];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function sharedStart(names: readonly string[]): string {
  const characters = Array.from(names[0] ?? '');
  while (!names.every((name) => name.startsWith(characters.join('')))) characters.pop();
  return characters.join('');
}

/** Completes a typed path as a shell does. Letter case matters only if it tells names apart. */
export function completePath(typed: string): Completion {
  const text = typed === '~' ? '~/' : typed.replace(/^["']|["']$/g, '');
  const cut = 1 + Math.max(text.lastIndexOf('/'), IS_WINDOWS ? text.lastIndexOf('\\') : -1);
  const start = IS_WINDOWS ? text.slice(cut) : text.slice(cut).replace(/\\(.)/g, '$1');
  const folder = resolveTypedPath(text.slice(0, cut));
  const shown = namesIn(folder).filter((name) => start.startsWith('.') || !name.startsWith('.'));
  const exact = shown.filter((name) => name.startsWith(start));
  const names =
    exact.length > 0 ? exact : shown.filter((name) => name.toLowerCase().startsWith(start.toLowerCase()));
  const shared = sharedStart(names);
  if (names.length === 0 || shared.length < start.length) return { text: typed, names };
  const ending = names.length === 1 && isFolder(join(folder, shared)) ? '/' : '';
  return { text: text.slice(0, cut) + shared.replaceAll('\\', '\\\\') + ending, names: names.sort() };
}
