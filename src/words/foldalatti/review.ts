import type { TFunction } from 'i18next';
import { type MoveVerdict, ownTurnsOf } from '../../players/analysis.ts';
import type { BlockFlag, BlockReview } from '../../players/foldalatti/review/findings.ts';
import { COLOURS, opponentOf } from '../../rules/foldalatti/bores.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import type { BlockSeat } from '../../rules/foldalatti/state.ts';
import type { Naming, ToldFlag } from '../naming.ts';

const MOST_GIFTS_LISTED = 5;

function namesOf(seat: BlockSeat, naming: Naming): { name: string; other: string } {
  return seat === 'solo' ? { name: '', other: '' } : { name: naming.seat(seat), other: naming.seat(opponentOf(seat)) };
}

/** The mover's own, as the verdicts on the holes count them. */
function turnsOf({ seat }: BlockFlag, { turns = 0 }: MoveVerdict): number {
  return seat === 'solo' ? turns : ownTurnsOf(turns);
}

function turnsCostBy(flag: BlockFlag): number {
  return Math.abs(turnsOf(flag, flag.played) - turnsOf(flag, flag.better));
}

function tellCost(t: TFunction, flag: BlockFlag, naming: Naming): string {
  const cost = flag.cost === 'threwWin' && flag.played.outcome === 'loss' ? 'handedWin' : flag.cost;
  const turns = { played: turnsOf(flag, flag.played), better: turnsOf(flag, flag.better) };
  return t(`review.cost.${cost}`, { ...namesOf(flag.seat, naming), ...turns, count: turnsCostBy(flag) });
}

function tellKept(t: TFunction, flag: BlockFlag): string {
  const { outcome = 'unknown' } = flag.better;
  return t(`review.keeps.${flag.seat === 'solo' ? 'solves' : outcome}`, { count: turnsOf(flag, flag.better) });
}

/** What is wrong with the played move, and right with the better one. */
function tellReasons(t: TFunction, flag: BlockFlag, naming: Naming): [why: string, better: string] {
  const { fault, takings, lines, played, index } = flag;
  const names = namesOf(flag.seat, naming);
  if (fault) {
    return [t(`review.fault.${fault}.why`, names), t(`review.fault.${fault}.better`, names)];
  }
  if (takings) {
    return [
      t('review.takings.why', { ...names, ...takings.played }),
      t('review.takings.better', { ...takings.better }),
    ];
  }
  const answer =
    flag.seat !== 'solo' && played.outcome && lines.played.slice(1).find((move) => move === 'look' || parsePush(move));
  return [answer ? t('review.answer', { ...names, move: naming.move(index, answer) }) : '', tellKept(t, flag)];
}

function tellMemory(t: TFunction, { buried, index }: BlockFlag, naming: Naming): string {
  if (!buried) {
    return t('review.memory.planning');
  }
  const { colour, hole, wentIn } = buried;
  const since = wentIn === null ? t('review.memory.fromStart') : t('review.memory.wentIn', { number: wentIn + 1 });
  return t(`review.memory.${colour}`, { place: naming.move(index, hole), since });
}

export function tellFlag(t: TFunction, flag: BlockFlag, naming: Naming): ToldFlag {
  const [why, reason] = tellReasons(t, flag, naming);
  return {
    title: t(flag.fault ? `review.fault.${flag.fault}.title` : `review.title.${flag.cost}`),
    cost: tellCost(t, flag, naming),
    why,
    better: `${t('review.better', { move: naming.move(flag.index, flag.better.move) })} ${reason}`,
    memory: flag.isHidden ? tellMemory(t, flag, naming) : null,
  };
}

function tellStart(t: TFunction, { first, bestPlay, outlooks }: BlockReview, naming: Naming): string {
  const { result } = outlooks[0] ?? {};
  const names = namesOf(first, naming);
  if (result === undefined) {
    return t(`review.start.${bestPlay ?? 'unknown'}`, names);
  }
  if (result === 'draw') {
    return t('review.start.draw');
  }
  return t(result === first ? 'review.start.first' : 'review.start.second', names);
}

function aboutFlag(t: TFunction, flag: BlockFlag, naming: Naming): { number: number; cost: string } {
  return { number: flag.index + 1, cost: tellCost(t, flag, naming) };
}

const isTurningPoint = ({ cost }: BlockFlag): boolean =>
  ['threwWin', 'threwDraw', 'missedWin', 'allowedWin'].includes(cost);

function tellCourse(t: TFunction, { flags, outlooks }: BlockReview, naming: Naming): string {
  const { result } = outlooks.at(-1) ?? {};
  const since = outlooks.findLastIndex((outlook) => outlook.result !== result) + 1;
  const turnings = flags.filter(isTurningPoint);
  const last = turnings.at(-1);
  const isAllProven = outlooks.every((outlook) => outlook.result);
  const winner = COLOURS.find((colour) => colour === result);
  // Where little is proven, a winner's run may have begun at a later move, which no flag explains.
  if (last && (!winner || last.index >= since - 1)) {
    return t(isAllProven ? 'review.story.turned' : 'review.story.seemed', {
      ...aboutFlag(t, last, naming),
      count: turnings.length,
    });
  }
  if (winner) {
    return t(since === 0 ? 'review.story.held' : 'review.story.from', { name: naming.seat(winner), number: since + 1 });
  }
  return t(isAllProven ? 'review.story.level' : 'review.story.nothing');
}

function tellWorst(t: TFunction, flags: readonly BlockFlag[], naming: Naming): string[] {
  const [worst] = flags.toSorted((one, other) => turnsCostBy(other) - turnsCostBy(one));
  return worst ? [t('review.story.worst', aboutFlag(t, worst, naming))] : [];
}

/** What else there is to learn, for the loser before the winner. */
function tellLesson(t: TFunction, { flags, gifts, outlooks, resigned }: BlockReview, naming: Naming): string[] {
  const { result } = outlooks.at(-1) ?? {};
  if (resigned && result && result !== opponentOf(resigned)) {
    return [t('review.story.resigned', { name: naming.seat(resigned) })];
  }
  const seats = COLOURS.toSorted((one, other) => Number(one === result) - Number(other === result));
  return seats.flatMap((seat) => {
    const numbers = gifts.filter((gift) => gift.seat === seat).map(({ index }) => `${index + 1}`);
    const slips = flags.filter((flag) => flag.seat === seat && !isTurningPoint(flag));
    const [number] = numbers;
    if (number === undefined) {
      return tellWorst(t, slips, naming);
    }
    const gave = { name: naming.seat(seat), count: numbers.length };
    return numbers.length > MOST_GIFTS_LISTED
      ? t('review.story.manyGifts', { ...gave, number })
      : t('review.story.gifts', { ...gave, numbers });
  });
}

function tellSoloStory(t: TFunction, { outlooks, setUp, flags }: BlockReview, naming: Naming): string[] {
  const [fewest = 0, left = 0] = [outlooks[setUp]?.turns, outlooks.at(-1)?.turns];
  const count = outlooks.length - 1 - setUp + left - fewest;
  return [
    t('review.start.solo', { count: fewest }),
    t(count > 0 ? 'review.story.wasted' : 'review.story.noWaste', { count }),
    ...tellWorst(
      t,
      flags.filter((flag) => turnsCostBy(flag) > 1),
      naming,
    ),
  ];
}

/** How the start stood, where the game turned, and at most one thing more. */
export function tellStory(t: TFunction, review: BlockReview, naming: Naming): string[] {
  if (review.first === 'solo') {
    return tellSoloStory(t, review, naming);
  }
  return [tellStart(t, review, naming), tellCourse(t, review, naming), ...tellLesson(t, review, naming).slice(0, 1)];
}
