import { judgeInWorker } from '../../../device/think.ts';
import type { Mistake } from '../../../players/thinking.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import type { Driver } from '../../navigation/driver.ts';
import type { Judgement } from './challenge.ts';
import { createChallengeDriver } from './challengeDriver.tsx';

/** The position before a mistake. Any move that keeps what was thrown away is right. */
export function driverForMistake(played: GameRecord, { index, before, better }: Mistake, onFound: () => void): Driver {
  const { format, game, options, first } = played;

  async function judge(record: GameRecord, signal: AbortSignal): Promise<Judgement> {
    if (record.moves[index] === better.move) {
      return { right: true, reply: null, isLast: true };
    }
    const judged = await judgeInWorker(record, index, signal).catch(() => null);
    if (!judged) {
      return { right: false, line: [], why: (t) => t('page.notice.stalled') };
    }
    const { outcome, reply } = judged;
    if (outcome === 'win' || outcome === before) {
      return { right: true, reply: null, isLast: true };
    }
    return { right: false, line: reply ? [reply] : [], why: (t) => t(`learn.review.only.${outcome}`) };
  }

  return createChallengeDriver({
    record: { format, game, options, first, moves: played.moves.slice(0, index) },
    title: (t) => t('learn.review.find'),
    note: (t) => t('learn.review.move', { number: index + 1 }),
    praise: (t) => t(before === 'win' ? 'learn.review.keepsWin' : 'learn.review.keepsDraw'),
    mayHide: false,
    task: (t, { mover }) =>
      t(before === 'win' ? 'learn.review.toWin' : 'learn.review.toDraw', { name: t(`page.seat.${mover}`) }),
    rightMove: () => better.move,
    judge: (_state, record, signal) => judge(record, signal),
    onSolved: onFound,
  });
}
