import { promises as fs } from 'node:fs';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';

/** Renames a file, and tries again for a while if it is refused, as a virus scanner on Windows can cause. */
export const rename: (from: string, to: string) => Promise<void> = stubborn.retry.rename({ timeout: 2000 });

/** A file name that no other writer will choose. */
export function uniqueName(prefix: string): string {
  return `${prefix}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

/** Writes a file so that a crash or a full disk leaves its old contents or its new, never a part of either. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const existing = await fs.stat(path).catch(() => undefined);
  // A device or a pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return fs.writeFile(path, data);

  const target = existing ? await fs.realpath(path) : path;
  const draft = join(dirname(target), uniqueName('.parlour'));
  try {
    const file = await fs.open(draft, 'wx', existing?.mode);
    try {
      await file.writeFile(data);
      await file.datasync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await fs.rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
