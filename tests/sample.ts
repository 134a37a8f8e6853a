// A long run is sampled in `npm test`, and whole in `npm run test:wide`.
const IS_WHOLE = process.env.TEST_RUNS === 'whole';

export const sampled = (few: number, all: number) => (IS_WHOLE ? all : few);

export const everyNth = <Item>(stride: number, items: readonly Item[]) =>
  items.filter((_, index) => index % sampled(stride, 1) === 0);
