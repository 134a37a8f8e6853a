import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Step } from '../../lessons/lesson.ts';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { Tool } from '../controls/Tool.tsx';
import { type BlockProps, useHandling } from '../foldalatti/handling.ts';
import { TipTool, XrayTool } from '../foldalatti/InspectTools.tsx';
import { PegMark } from '../foldalatti/PegMark.tsx';
import { pressRod } from '../foldalatti/presses.ts';
import { RodIcon } from '../foldalatti/RodIcon.ts';
import { focusHole } from './focus.ts';
import { predict } from './tasks.ts';

function RodTool({ session }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const held = useHandling((handling) => handling.rodHeld);
  useEffect(() => (held ? focusHole() : undefined), [held]);
  return (
    <Tool
      icon={RodIcon}
      label={t('block.tool.rod')}
      shortcut="r"
      pressed={held}
      beckons={!held}
      onPress={() => pressRod(session)}
    />
  );
}

export function BlockTools({ session, step }: BlockProps & { readonly step: Step }): ReactElement {
  const { t } = useTranslation();
  const { task, mayInspect } = step;
  const rodHeld = useHandling((handling) => handling.rodHeld);
  return (
    <>
      {(task.type === 'tip' || mayInspect) && <TipTool session={session} beckons={task.type === 'tip'} />}
      {mayInspect && <XrayTool session={session} />}
      {(rodHeld || (task.type === 'move' && task.moves[0]?.startsWith('rod:'))) && <RodTool session={session} />}
      {task.type === 'predict' &&
        COLOURS.map((colour) => (
          <button key={colour} type="button" className="tool answer" onClick={() => predict(task, colour)}>
            <PegMark peg={colour} />
            {t(`block.tool.${colour}`)}
          </button>
        ))}
    </>
  );
}
