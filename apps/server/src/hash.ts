import { createHash } from 'node:crypto';

/** How a token or a key is stored. They are random and long, so a fast hash is enough. */
export function hash(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
