import { Puzzle } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Answer } from '../../../lessons/lesson.ts';
import { isHole } from '../../../rules/foldalatti/holes.ts';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import { AnswerTool } from '../../learn/AnswerTool.tsx';
import { focusHole } from '../../learn/focus.ts';
import type { LessonToolsProps } from '../../learn/lessonUi.ts';
import { MoveTools } from '../GameControls.tsx';
import { TipTool } from '../InspectTools.tsx';
import { InsideTools } from '../inside/InsideTools.tsx';
import { openNextPuzzle } from '../learn/openers.ts';
import { PegMark } from '../PegMark.tsx';
import { namePlace } from '../places.ts';
import { pressRod } from '../presses.ts';
import { RodIcon } from '../RodIcon.ts';
import type { BlockProps } from '../uiState.ts';

function RodTool({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const held = useStore(game.ui, (ui) => ui.rodHeld);
  useEffect(() => (held ? focusHole() : undefined), [held]);
  return (
    <Tool
      icon={RodIcon}
      label={t('block.tool.rod')}
      shortcut="r"
      pressed={held}
      beckons={!held}
      onPress={() => pressRod(game)}
    />
  );
}

function AnswerLabel({ answer }: { readonly answer: Answer }): ReactElement {
  const { t } = useTranslation();
  if (answer === 'red' || answer === 'black') {
    return (
      <>
        <PegMark peg={answer} />
        {t(`block.tool.${answer}`)}
      </>
    );
  }
  return <>{isHole(answer) ? namePlace(t, answer) : t(`lesson.answer.${answer}`)}</>;
}

/** A lesson that has been won leads on to its mode's puzzles. */
function PuzzlesTool({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { standing } = useGameState(game).view;
  return standing?.ending ? (
    <Tool icon={Puzzle} label={t('learn.path.toPuzzles')} onPress={() => openNextPuzzle(standing.options.mode)} />
  ) : null;
}

export function LessonTools({ game, step, onAnswer }: BlockProps & LessonToolsProps): ReactElement {
  const { task, mayInspect } = step;
  const rodHeld = useStore(game.ui, (ui) => ui.rodHeld);
  return (
    <>
      {(task.type === 'tip' || mayInspect) && <TipTool game={game} beckons={task.type === 'tip'} />}
      {mayInspect && <InsideTools game={game} />}
      {(rodHeld || (task.type === 'move' && task.moves[0]?.startsWith('rod:'))) && <RodTool game={game} />}
      {task.type === 'read' && <PuzzlesTool game={game} />}
      {task.type === 'predict' &&
        task.choices.map((answer) => (
          <AnswerTool key={answer} onPress={() => onAnswer(answer)}>
            <AnswerLabel answer={answer} />
          </AnswerTool>
        ))}
      {task.type === 'move' && ['look', 'rod', 'left', 'right'].includes(task.moves[0] ?? '') && (
        <MoveTools game={game} beckons />
      )}
    </>
  );
}
