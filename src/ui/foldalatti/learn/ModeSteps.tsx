import { Check, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawLot } from '../../../device/chance.ts';
import { usePractice } from '../../../learning/progress.ts';
import { lessonFor } from '../../../lessons/course.ts';
import { type Achieved, progressIn } from '../../../lessons/path.ts';
import { puzzlesOf } from '../../../puzzles/collection.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { FORMAT } from '../../../rules/record/record.ts';
import { LessonCard } from '../../screens/learn/cards.tsx';
import { startGame } from '../../screens/play/openGame.ts';
import { goTo } from '../../state/lazyParts.ts';
import { slugOf } from '../../state/navigation.ts';
import { useChoices } from '../chooser/choices.ts';
import { ModePicture } from '../chooser/ModePicture.tsx';
import { LEVEL_NUMBERS, levelName } from '../newGame.ts';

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
            onClick={() => goTo(`puzzle/${slugOf(mode)}/${number}`)}
          >
            {isSolved && <Check aria-hidden />}
            {number}
          </button>
        );
      })}
    </fieldset>
  );
}

export function playComputer(mode: Mode, level: number): void {
  const seats = { black: { level } };
  const first = drawLot(COLOURS);
  const { view } = useChoices.getState();
  void startGame({ format: FORMAT, game: 'foldalatti', options: { mode }, first, view, seats, moves: [] });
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

/** It fills as the mode is learnt, and gets a tick once nothing is left. */
function ProgressRing({ share }: { readonly share: number }): ReactElement {
  return (
    <svg className="path-ring" viewBox="-12 -12 24 24" aria-hidden="true" data-share={share.toFixed(2)}>
      <circle r="9.5" />
      {share > 0 && <circle r="9.5" pathLength={1} strokeDasharray={`${share} 1`} transform="rotate(-90)" />}
      {share === 1 && <path d="m-4 0 3 3 5-6" />}
    </svg>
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
          <span className="unseen">
            {` ${t(isLearnt ? 'learn.path.lessonDone' : 'learn.path.lessonOpen')} ${t('learn.path.solvedOf', puzzles)} `}
            {!solo && t('learn.path.beatenOf', { beaten, total: LEVEL_NUMBERS.length })}
          </span>
        </span>
        <ProgressRing share={progressIn(mode, achieved, LEVEL_NUMBERS.length)} />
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
