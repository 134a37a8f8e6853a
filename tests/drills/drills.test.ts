import { expect, test } from 'vitest';
import { pick, seeded } from '../../scripts/ludo/playOut.ts';
import { LEVELS, makeDrill } from '../../src/drills/drill.ts';
import { drillBlock } from '../../src/drills/drillBlock.ts';
import { afterAnswer } from '../../src/drills/ladder.ts';

test.each(LEVELS)('a drill of %j is as large as it says, and its answer is what the block does', (level) => {
  const random = seeded(level.pushes);
  const answers = new Set();
  for (let round = 0; round < 30; round++) {
    const { moves, hole, answer } = makeDrill(level, (items) => pick(items, random));
    const state = moves.reduce((at, move) => drillBlock.play(at, move).value.state, drillBlock.start({}, 'solo'));
    const [push] = drillBlock.play(state, `${state.hand.red > 0 ? 'red' : 'black'}:${hole}`).value.events;
    expect(push.fallen?.colour ?? 'nothing').toBe(answer);
    expect(Object.values(state.bores).filter((bore) => bore.length > 0)).toHaveLength(level.bores);
    expect(moves.filter((move) => !move.includes(':'))).toHaveLength(level.turns);
    expect(drillBlock.view(state, 'memory').bores[hole].slice(1)).not.toContain(answer);
    answers.add(answer);
  }
  expect([...answers]).toEqual(expect.arrayContaining(['red', 'black']));
});

test('three right in a row go up a level, two wrong go down, and what was passed stays passed', () => {
  const after = (answers, from = { level: 0, streak: 0, passed: 0 }) =>
    [...answers].reduce((progress, answer) => afterAnswer(progress, answer === '+'), from);
  expect(after('++-++')).toEqual({ level: 0, streak: 2, passed: 0 });
  expect(after('+++')).toEqual({ level: 1, streak: 0, passed: 1 });
  expect(after('+++-+-')).toMatchObject({ level: 1 });
  expect(after('+++----')).toEqual({ level: 0, streak: 0, passed: 1 });
  expect(after('+'.repeat(40))).toMatchObject({ level: LEVELS.length - 1, passed: LEVELS.length });
});
