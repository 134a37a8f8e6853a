import { expect, test } from 'vitest';
import { createHints, pressOrAwaitHint } from '../../src/presenter/hints.ts';

test('a key that comes while a hint is thought about plays that hint, and otherwise what has the focus', async () => {
  const hints = createHints({ subscribe() {}, send: async () => ({ ok: true, hint: { move: 'b2' } }) });
  const played = [];
  const press = () =>
    pressOrAwaitHint(
      hints,
      () => played.push('focused'),
      (move) => played.push(move),
    );
  press();
  const asked = hints.ask();
  press();
  expect(played).toEqual(['focused']);
  await asked;
  expect(played).toEqual(['focused', 'b2']);
});
