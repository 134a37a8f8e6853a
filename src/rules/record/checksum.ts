/** 32 bits that tell texts apart (FNV-1a). It finds accidents, and keeps no secret. */
export function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
