import { createHash } from 'node:crypto';

/** A key or a ticket as it is stored. They are long and random, so a fast hash with no salt is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
