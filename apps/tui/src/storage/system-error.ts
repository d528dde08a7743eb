import { msg, t } from '@parlour/engine';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: msg('permission is denied'),
  EPERM: msg('permission is denied'),
  EROFS: msg('the disk is read-only'),
  ENOSPC: msg('the disk is full'),
  EDQUOT: msg('the disk quota is used up'),
  EFBIG: msg('the limit on file size is reached'),
  ENOENT: msg('there is no such file or folder'),
  EISDIR: msg('it is a folder'),
  ENOTDIR: msg('part of the path is a file, not a folder'),
  EEXIST: msg('part of the path is a file, not a folder'),
  ENAMETOOLONG: msg('the name is too long'),
  ELOOP: msg('its links lead in a circle'),
  EMFILE: msg('too many files are open'),
  EBUSY: msg('another program is using it'),
  EIO: msg('the device failed'),
  MODULE_NOT_FOUND: msg('part of the program is missing'),
  ERR_MODULE_NOT_FOUND: msg('part of the program is missing'),
};

/** The code of an error from the operating system, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file operation failed, as a clause: msg("the disk is full"). */
export function causeOf(error: unknown): string {
  const known = CAUSES[codeOf(error) ?? ''];
  if (known) return t(known);
  return error instanceof Error ? error.message : String(error);
}
