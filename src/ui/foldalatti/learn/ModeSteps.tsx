import { Bot, Check, ChevronDown, GraduationCap, Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { lessonFor } from '../../../lessons/course.ts';
import type { Achieved } from '../../../lessons/path.ts';
import { puzzlesOf } from '../../../puzzles/collection.ts';
import { MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { LessonCard } from '../../learn/PathCard.tsx';
import { ModePicture } from '../chooser/ModePicture.tsx';
import { playComputer } from './achieved.ts';
import { LEVEL_NUMBERS, levelName } from './levelName.ts';
import { openPuzzle } from './openers.ts';
import { usePractice } from './practice.ts';

interface ModeProps {
  readonly mode: Mode;
  readonly achieved: Achieved;
}

function PuzzleGrid({ mode }: Pick<ModeProps, 'mode'>): ReactElement {
  const { t } = useTranslation();
  const solved = usePractice((practice) => practice.solved);
  return (
    <fieldset className="path-choices">
      <legend>{t('learn.path.puzzles')}</legend>
      {puzzlesOf(mode).map((puzzle) => {
        const { id, number, within } = puzzle;
        const isSolved = solved.includes(id);
        const label = t(isSolved ? 'learn.path.solvedPuzzle' : 'learn.path.openPuzzle', { number, within });
        return (
          <button
            key={id}
            type="button"
            aria-label={label}
            data-done={isSolved || undefined}
            onClick={() => openPuzzle(puzzle)}
          >
            {isSolved && <Check aria-hidden />}
            {number}
          </button>
        );
      })}
    </fieldset>
  );
}

function Computers({ mode, achieved }: ModeProps): ReactElement {
  const { t } = useTranslation();
  return (
    <fieldset className="path-choices wide">
      <legend>{t('learn.path.computers')}</legend>
      {LEVEL_NUMBERS.map((level) => {
        const isBeaten = level <= achieved.beaten(mode);
        return (
          <button key={level} type="button" data-done={isBeaten || undefined} onClick={() => playComputer(mode, level)}>
            {isBeaten && <Check aria-hidden />}
            {levelName(t, level, mode)}
            {isBeaten && <span className="unseen"> {t('lesson.done')}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}

/** One mode on the path: shut, how far the learner is; open, its lesson, puzzles and computers. */
export function ModeSteps({ mode, achieved }: ModeProps): ReactElement {
  const { t } = useTranslation();
  const lesson = lessonFor(mode);
  const isLearnt = achieved.lessons.some((id) => id === lesson);
  const puzzles = achieved.puzzles(mode);
  const beaten = achieved.beaten(mode);
  const { solo } = MODES[mode];
  return (
    <details className="path-mode">
      <summary>
        <ModePicture mode={mode} />
        <span>
          <strong>{t(`block.mode.${mode}.name`)}</strong>
          <span className="path-marks" aria-hidden>
            <span data-done={isLearnt || undefined}>
              <GraduationCap />
              {isLearnt ? <Check /> : '0/1'}
            </span>
            <span data-done={puzzles.solved > 0 || undefined}>
              <Puzzle />
              {`${puzzles.solved}/${puzzles.total}`}
            </span>
            {!solo && (
              <span data-done={beaten > 0 || undefined}>
                <Bot />
                {`${beaten}/${LEVEL_NUMBERS.length}`}
              </span>
            )}
          </span>
          <span className="unseen">
            {` ${t(isLearnt ? 'learn.path.lessonDone' : 'learn.path.lessonOpen')} ${t('learn.path.solvedOf', puzzles)} `}
            {!solo && t('learn.path.beatenOf', { beaten, total: LEVEL_NUMBERS.length })}
          </span>
        </span>
        <ChevronDown aria-hidden />
      </summary>
      <div className="stack">
        {lesson && <LessonCard id={lesson} title={t('learn.path.lesson')} />}
        <PuzzleGrid mode={mode} />
        {!solo && <Computers mode={mode} achieved={achieved} />}
      </div>
    </details>
  );
}
