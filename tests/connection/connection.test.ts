import { expect, test } from 'vitest';
import { connectLocally, loopback } from './connections.ts';
import { describeConnection } from './contract.ts';

describeConnection('the local connection', connectLocally, { assisted: true });
describeConnection('a loopback of JSON with a delay', (record) => loopback(connectLocally(record)), { assisted: true });

test.each([
  ['open', [1]],
  ['memory', []],
])('two people with the view %s have the table solved ahead only if they can ask for a hint', async (view, asked) => {
  const prepared = [];
  const thinker = { prepare: async ({ moves }) => void prepared.push(moves.length) };
  const record = { format: 1, game: 'foldalatti', options: { mode: 'capture' }, first: 'red', view, moves: ['b2'] };
  await connectLocally(record, { thinker }).send({ type: 'shown', moveCount: 1 });
  expect(prepared).toEqual(asked);
});
