/** The largest multiple of six that fits in a byte; bytes from it up would favour the low faces. */
const FAIR_BYTES = 252;

export function rollDie(): number {
  for (;;) {
    const [byte = FAIR_BYTES] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < FAIR_BYTES) {
      return (byte % 6) + 1;
    }
  }
}

export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function drawLot<Item>(items: readonly Item[]): Item {
  const item = items[drawSeed() % items.length];
  if (item === undefined) {
    throw new RangeError('A lot needs something to draw from.');
  }
  return item;
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, rank: drawSeed() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}
