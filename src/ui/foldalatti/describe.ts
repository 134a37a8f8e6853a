import type { TFunction } from 'i18next';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { BORE_DEPTH, COLOURS, type Colour, topOf, undersideOf } from '../../rules/foldalatti/bores.ts';
import { type Hole, holeAt, placeOf } from '../../rules/foldalatti/holes.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { seatName } from '../../words/wording.ts';
import type { OnBlock } from './blockState.ts';
import { namePlaceInFull, PLACES, placeSeenAs } from './places.ts';
import { type Count, tallyOf } from './tally.ts';

/** A colour's score in words. What a hidden game hides is a question mark. */
export function scoreOf(t: TFunction, view: BlockView, colour: Colour, hidden: boolean): string | null {
  const tally = tallyOf(view, colour, hidden);
  if (tally?.of !== 'faces') {
    return (
      tally &&
      (tally.of === 'losses'
        ? t('block.score.out', { have: tally.lost })
        : t('block.score.captives', { have: tally.have, need: tally.need }))
    );
  }
  const isPattern = view.standing && MODES[view.standing.options.mode].options.includes('pattern');
  const figure = ({ have, need }: Count): string => (isPattern ? `${have}/${need}` : `${have}`);
  const under = tally.under === 'hidden' ? '?' : figure(tally.under);
  return tally.top ? t('block.score.both', { top: figure(tally.top), under }) : t('block.score.under', { under });
}

export interface Seeing {
  readonly tipped: boolean;
  readonly xray: boolean;
  readonly lit?: boolean;
}

/** A hole's place on the table, and then what can be seen there. */
export function describeHole(t: TFunction, view: BlockView, hole: Hole, { tipped, xray, lit }: Seeing): string {
  const bore = view.bores[hole];
  const top = topOf(bore);
  const middle = bore[BORE_DEPTH - 2];
  const under = undersideOf(bore);
  const seen = [
    namePlaceInFull(t, placeOf(hole, view.facing)),
    top && top !== 'unknown' ? t(`block.seen.top.${top}`) : t('block.seen.empty'),
    xray && middle && middle !== 'unknown' && t(`block.seen.middle.${middle}`),
    (xray || tipped) && under && under !== 'unknown' && t(`block.seen.under.${under}`),
    tipped && top && !under && t('block.seen.under.nothing'),
    view.latestPush?.hole === hole && t('block.seen.latest'),
    lit && t('block.seen.lit'),
  ];
  return seen.filter(Boolean).join(', ');
}

export function describeBlock(t: TFunction, { view, hidden, holding, setup }: PresenterState<OnBlock>): string[] {
  const { standing, hand } = view;
  const seeing = { tipped: Boolean(standing?.verdict), xray: !hidden || holding };
  const holes = PLACES.map((place) => holeAt(placeSeenAs(place), view.facing)).map((hole) =>
    [describeHole(t, view, hole, seeing), view.barred.includes(hole) && t('block.seen.barred')]
      .filter(Boolean)
      .join(', '),
  );
  if (!standing || !hand) {
    return holes;
  }
  const players = COLOURS.map((colour) => {
    const facts = [t('block.score.hand', { count: hand[colour] }), scoreOf(t, view, colour, hidden)];
    return `${seatName(t, setup, colour)}: ${facts.filter(Boolean).join(', ')}`;
  });
  return [...holes, ...players];
}
