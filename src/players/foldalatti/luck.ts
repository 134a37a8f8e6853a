function stirred(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A seed of its own for one draw. A hash and not a stream, so that no draw depends on the draws before it. */
export function seedFor(seed: number, draw: number): number {
  return stirred(stirred(seed) + draw + 0x9e3779b9);
}

/** From 0 up to 1, and always the same for one seed and draw. */
export function luck(seed: number, draw: number): number {
  return (seedFor(seed, draw) >>> 0) / 2 ** 32;
}

export function pick(moves: readonly string[], seed: number, draw: number): string {
  const move = moves[Math.floor(luck(seed, draw) * moves.length)];
  if (move === undefined) {
    throw new Error('There is no move to choose: the game is over.');
  }
  return move;
}
