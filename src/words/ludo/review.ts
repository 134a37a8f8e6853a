import type { TFunction } from 'i18next';
import type { LudoFlag } from '../../players/ludo/flags.ts';
import type { LudoReview } from '../../players/ludo/review.ts';
import type { Naming, ToldFlag } from '../naming.ts';

/** Only what is certain is 0 or 100. */
export function percentOf(chance: number): number {
  return Number.isInteger(chance) ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}

function figuresOf({ before, after }: LudoFlag): { before: number; after: number } {
  return { before: percentOf(before), after: percentOf(after) };
}

function tellVerdict(t: TFunction, { verdict }: LudoReview, naming: Naming): string {
  if (!verdict) {
    return t('luck.even');
  }
  const names = verdict.seats.map((seat) => naming.seat(seat));
  return t(`luck.verdict.${verdict.game}.${verdict.by}`, { names });
}

export function tellStory(t: TFunction, review: LudoReview, naming: Naming): string[] {
  const bySize = review.flags.toSorted((one, other) => one.after - one.before - (other.after - other.before));
  const tell = (kind: LudoFlag['kind']): string | undefined => {
    const flag = bySize.find((found) => found.kind === kind);
    return (
      flag && t(`luck.${kind}.story`, { name: naming.seat(flag.seat), number: flag.index + 1, ...figuresOf(flag) })
    );
  };
  return [tellVerdict(t, review, naming), tell('luckyRoll') ?? [], tell('costlyChoice') ?? t('luck.noMistake')].flat();
}

export function tellFlag(t: TFunction, flag: LudoFlag, naming: Naming): ToldFlag {
  const told = {
    title: t(`luck.${flag.kind}.title`),
    cost: t(`luck.${flag.kind}.cost`, { name: naming.seat(flag.seat), ...figuresOf(flag) }),
    memory: null,
  };
  if (flag.kind === 'luckyRoll') {
    return { ...told, why: flag.allows ? t(`luck.allows.${flag.allows}`) : '', better: '' };
  }
  const [move = ''] = flag.lines.better;
  const better = t('luck.better', { move: naming.move(flag.index, move) });
  return {
    ...told,
    why: flag.isRiskier ? t('luck.riskier') : '',
    // The name of a move from the yard already says what it does.
    better: flag.missed && flag.missed !== 'enter' ? `${better} ${t(`luck.does.${flag.missed}`)}` : better,
  };
}
