import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { Tool } from '../../controls/Tool.tsx';
import { focusHole } from '../../learn/focus.ts';
import type { LessonToolsProps } from '../../learn/lessonUi.ts';
import { TipTool, XrayTool } from '../InspectTools.tsx';
import { PegMark } from '../PegMark.tsx';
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

export function LessonTools({ game, step, onAnswer }: BlockProps & LessonToolsProps): ReactElement {
  const { t } = useTranslation();
  const { task, mayInspect } = step;
  const rodHeld = useStore(game.ui, (ui) => ui.rodHeld);
  return (
    <>
      {(task.type === 'tip' || mayInspect) && <TipTool game={game} beckons={task.type === 'tip'} />}
      {mayInspect && <XrayTool game={game} />}
      {(rodHeld || (task.type === 'move' && task.moves[0]?.startsWith('rod:'))) && <RodTool game={game} />}
      {task.type === 'predict' &&
        COLOURS.map((colour) => (
          <button key={colour} type="button" className="tool answer" onClick={() => onAnswer(colour)}>
            <PegMark peg={colour} />
            {t(`block.tool.${colour}`)}
          </button>
        ))}
    </>
  );
}
