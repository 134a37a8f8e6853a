import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { readRecord } from '../../src/rules/record/record.ts';
import { replay } from '../../src/rules/record/replay.ts';

describe.each([
  ['foldalatti', foldalatti],
  ['positions', foldalatti],
  ['ludo', ludo],
  ['family', ludo],
  ['short', ludo],
])('the worked cases of %s', (name, game) => {
  const lines = readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

  test.each(lines.map((line, index) => ({ line: index + 1, ...JSON.parse(line) })))(
    'line $line ends as expected',
    ({ record, expected }) => {
      const replayed = replay(game, readRecord(record).value);
      expect(replayed.error).toBeUndefined();
      expect(game.summary(replayed.value.state)).toEqual(expected);
    },
  );
});
