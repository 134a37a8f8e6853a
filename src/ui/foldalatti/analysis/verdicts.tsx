// How a move's verdict is worn and said.
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bestVerdict, isAsGood, type Judgement } from '../../../analysis/judging.ts';
import { type MoveVerdict, ownTurnsOf } from '../../../players/analysis.ts';
import './verdicts.css';

type Kind = 'win' | 'solved' | 'draw' | 'loss' | 'unknown' | 'pending';

const KINDS: readonly Kind[] = ['win', 'solved', 'draw', 'loss', 'unknown'];
const SIGNS: Partial<Record<Kind, string>> = { draw: '=', unknown: '?', pending: '…' };

export interface Judged extends Judgement {
  /** One player makes every move. */
  readonly isSolo: boolean;
}

/** The kind of a verdict, and how many of the mover's own turns it takes. */
function read({ outcome, turns }: MoveVerdict, { isThinking, isSolo }: Judged): { kind: Kind; number?: number } {
  if (!outcome) {
    return { kind: isThinking ? 'pending' : 'unknown' };
  }
  return isSolo ? { kind: 'solved', number: turns } : { kind: outcome, number: turns && ownTurnsOf(turns) };
}

interface BadgeProps {
  readonly kind: Kind;
  readonly number?: number;
  readonly isBest?: boolean;
}

function Badge({ kind, number, isBest }: BadgeProps): ReactElement {
  return (
    <span className="verdict" data-kind={kind} data-best={isBest || undefined} aria-hidden>
      {number ?? SIGNS[kind]}
    </span>
  );
}

/** A move's badge, and the same in words. Null for a move that is not legal, or before the first answer. */
export function markFor(t: TFunction, judged: Judged, move: string): { badge: ReactElement; words: string } | null {
  const verdicts = judged.verdicts ?? [];
  const verdict = verdicts.find((one) => one.move === move);
  const best = bestVerdict(verdicts);
  if (!verdict || !best) {
    return null;
  }
  const { kind, number = 0 } = read(verdict, judged);
  // Where all are alike, or one that is not proven may be better, none stands out.
  const standsOut = best.outcome !== undefined && verdicts.some((other) => !isAsGood(other, best));
  return {
    badge: <Badge kind={kind} number={number || undefined} isBest={standsOut && isAsGood(verdict, best)} />,
    words: t(`analysis.verdict.${kind}`, { number }),
  };
}

/** What best play gives, and who is to move. */
export function tellBest(t: TFunction, judged: Judged, name: string): string {
  const best = bestVerdict(judged.verdicts ?? []) ?? { move: '' };
  const { kind, number: count = 0 } = read(best, judged);
  const whose = judged.isSolo ? '' : `${t('analysis.toMove', { name })} `;
  switch (kind) {
    case 'pending':
      return whose + t('analysis.thinking');
    case 'draw':
    case 'unknown':
      return whose + t(`analysis.best.${kind}`);
    case 'solved':
      return t('learn.puzzle.solveIn', { count });
    default:
      return t(`analysis.best.${kind}`, { name, count });
  }
}

/** What the badges in view mean. Screen readers get that from each hole's name. */
export function Legend({ judged }: { readonly judged: Judged }): ReactElement {
  const { t } = useTranslation();
  const shown = KINDS.filter((kind) => judged.verdicts?.some((verdict) => read(verdict, judged).kind === kind));
  return (
    <span className="legend" aria-hidden>
      {shown.map((kind) => (
        <span key={kind}>
          <Badge kind={kind} />{' '}
          {kind === 'win' || kind === 'loss' || kind === 'solved'
            ? t(`analysis.legend.${kind}`)
            : t(`analysis.verdict.${kind}`)}
        </span>
      ))}
    </span>
  );
}
