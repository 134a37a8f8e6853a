/** Links that hold no game record: free play on the block, and a puzzle. Their code loads only when one is opened. */
export function isOtherLink(hash: string): boolean {
  return /^#(free|puzzle)=/.test(hash);
}

export async function openOtherLink(hash: string): Promise<void> {
  await (await import('../foldalatti/openBlockLink.ts')).openBlockLink(hash);
}
