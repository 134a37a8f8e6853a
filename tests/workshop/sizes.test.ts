import { describe, expect, test } from 'vitest';
import { BLOCK, PEG, STAND } from '../../src/scene/foldalatti/dimensions.ts';
import { DIAMETER, readDiameter } from '../../src/workshop/diameter.ts';
import { dowelToBuy, letterOf, partsOf } from '../../src/workshop/parts.ts';
import { centresOf, looseBoreFor, SCENE_DOWEL, type Sizes, sizesFor } from '../../src/workshop/sizes.ts';
import { TEMPLATE } from '../../src/workshop/template.ts';

describe('a typed diameter', () => {
  test.each([
    ['12', 12],
    ['15.9', 15.9],
    ['15,9', 15.9],
    [' 16 MM ', 16],
    ['12,', 12],
    ['15.875', 15.88],
    ['6', 6],
    ['26', 26],
  ])('%j is %d mm', (typed, value) => {
    expect(readDiameter(typed)).toEqual({ ok: true, value });
  });

  test.each([
    ...['', 'ten', '-12', '1e1', '0x10', '5/8', '1,2,3', '12 cm', '1 2'].map((typed) => [typed, 'notANumber']),
    ['0', 'tooThin'],
    ['5,99', 'tooThin'],
    ['26.01', 'tooThick'],
    ['9'.repeat(400), 'tooThick'],
  ])('%j is refused as %s', (typed, error) => {
    expect(readDiameter(typed)).toEqual({ ok: false, error });
  });
});

describe('the parts', () => {
  const listed = (dowel: number): string[] =>
    partsOf(sizesFor(dowel)).map(
      ({ name, count, lengths }) => `${letterOf(name)} ${count} ${name} ${lengths.join('x')}`,
    );

  test('for the scene’s own dowel have the scene’s lengths', () => {
    expect(SCENE_DOWEL).toBe(16);
    expect(looseBoreFor(16)).toBeCloseTo(16.6);
    expect(listed(16)).toEqual([
      'A 1 block 100x100x60',
      'B 46 peg 16x20',
      'C 1 rod 12x95',
      'D 1 base 117x100x8',
      'E 2 support 100x52x8',
      'F 2 cheek 100x62x8',
      'G 1 back 85x23x8',
      'H 1 slope 100x84',
      'I 1 tray 200x119',
    ]);
  });

  test('make the block as high as three rounded pegs, and not as the scaled scene’s 37.5 mm', () => {
    expect(listed(10).slice(0, 2)).toEqual(['A 1 block 64x64x39', 'B 46 peg 10x13']);
  });

  test('take this much dowel, with the saw cuts and an end to hold', () => {
    // 46 × (20 + 3) + 100 is 1158, and 46 × (13 + 3) + 100 is 836.
    expect([16, 10].map((dowel) => dowelToBuy(sizesFor(dowel)))).toEqual([1200, 900]);
  });
});

describe('for every diameter that can be typed', () => {
  const all = Array.from({ length: 100 * (DIAMETER.most - DIAMETER.least) + 1 }, (_, hundredths) =>
    sizesFor(DIAMETER.least + hundredths / 100),
  );
  const isNear = (real: number, scene: number, { dowel }: Sizes, within: number): boolean =>
    Math.abs(real - (scene * dowel) / (2 * PEG.radius)) <= within + 1e-6;

  test.each<[string, (sizes: Sizes) => boolean]>([
    ['a full bore is flush', ({ block, pegLength }) => block.height === 3 * pegLength],
    [
      'the proportions are the scene’s, but for rounding',
      (sizes) =>
        isNear(sizes.pegLength, PEG.length, sizes, 0.5) &&
        isNear(sizes.block.pitch, BLOCK.pitch, sizes, 0.5) &&
        isNear(sizes.block.width, BLOCK.width, sizes, 2) &&
        isNear(sizes.stand.support, STAND.height, sizes, 0.5),
    ],
    [
      'each length to be sawn is whole',
      (sizes) => partsOf(sizes).every(({ lengths, isRound }) => lengths.slice(isRound ? 1 : 0).every(Number.isInteger)),
    ],
    [
      'the bores lie alike after a quarter turn',
      ({ block }) => {
        const centres = centresOf(block);
        return centres.every((one) => centres.some(({ x, y }) => x === one.y && y === block.width - one.x));
      },
    ],
    ['the rod slides freely', ({ rod, dowel }) => dowel - rod.diameter >= 1.4],
    ['the rod reaches through, with an end to hold', ({ rod, block }) => rod.length >= block.height + 30],
    ['the block fits between the cheeks', ({ stand, block }) => stand.width - 2 * stand.board > block.width],
    [
      'pushed against one cheek, it still rests on the other support',
      ({ stand, block }) => block.width - stand.board - stand.gap >= 2,
    ],
    [
      'an outer peg falls clear of the support',
      ({ stand, block, dowel }) => block.margin - dowel / 2 - stand.board >= 0.5,
    ],
    [
      'a peg has room to tumble over the slope’s high end',
      ({ stand, dowel, pegLength }) => stand.support - stand.back > Math.hypot(dowel, pegLength),
    ],
    ['the template’s outline stays clear of its rulers', ({ block }) => block.width <= TEMPLATE.room - 2],
  ])('%s', (_, holds) => {
    expect(all.filter((sizes) => !holds(sizes)).map(({ dowel }) => dowel)).toEqual([]);
  });
});
