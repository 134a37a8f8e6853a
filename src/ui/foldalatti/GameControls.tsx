import { ArrowRight, Eye, Repeat, RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { advisedMove } from '../../match/sessionState.ts';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { HintTool, ReplayTool, UndoTools } from '../controls/SharedTools.tsx';
import { Tool } from '../controls/Tool.tsx';
import { useSession } from '../sitting.ts';
import { ColourChoice } from './ColourChoice.tsx';
import { type BlockProps, useHandling } from './handling.ts';
import { TipTool, XrayTool } from './InspectTools.tsx';
import { askRematch, pressRod } from './presses.ts';
import { RodIcon } from './RodIcon.ts';

/** The moves that are no push: a look and its end, the quarter turn, and the rod. */
function MoveTools({ session }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { shown, holding, hint, record } = useSession(session);
  const { standing } = shown.view;
  if (!standing?.toMove) {
    return null;
  }
  const { phase, options, toMove } = standing;
  const owed = record.seats?.[toMove]?.level === undefined ? phase : 'turn';
  if (holding && standing.verdict) {
    const goOn = (): void => void (session.store.getState().busy || session.goOn());
    return <Tool icon={ArrowRight} label={t('block.tool.goOn')} primary shortcut="l" onPress={goOn} />;
  }
  if (owed === 'rod') {
    return <Tool icon={RodIcon} label={t('block.tool.rod')} primary shortcut="r" onPress={() => pressRod(session)} />;
  }
  if (owed === 'turning') {
    return (
      <>
        <Tool icon={RotateCcw} label={t('block.tool.left')} primary shortcut="q" onPress={() => session.play('left')} />
        <Tool
          icon={RotateCw}
          label={t('block.tool.right')}
          primary
          shortcut="e"
          onPress={() => session.play('right')}
        />
      </>
    );
  }
  return MODES[options.mode].look ? (
    <Tool
      icon={Eye}
      label={t('block.tool.look')}
      note={t(toMove === 'solo' ? 'block.tool.lookCosts' : 'block.tool.lookUsesTurn')}
      shortcut="l"
      beckons={advisedMove(hint) === 'look'}
      onPress={() => session.play('look')}
    />
  ) : null;
}

function EndingTools({ session }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { record } = useSession(session);
  const rematch = useHandling((handling) => handling.rematch);
  return (
    <>
      {record.view !== 'memory' && <UndoTools session={session} />}
      <TipTool session={session} />
      <XrayTool session={session} />
      <ReplayTool />
      <Tool
        icon={rematch ? RodIcon : Repeat}
        label={rematch ? t('block.tool.rod') : t(record.first ? 'page.tool.rematch' : 'block.tool.again')}
        primary
        shortcut={rematch ? 'r' : undefined}
        onPress={() => (rematch ? pressRod(session) : askRematch(session))}
      />
    </>
  );
}

export function GameControls({ session }: BlockProps): ReactElement {
  const { shown, secret } = useSession(session);
  const { standing } = shown.view;
  if (standing?.ending) {
    return <EndingTools session={session} />;
  }
  return (
    <>
      {standing?.toMove === 'solo' && <ColourChoice offered={COLOURS} />}
      <UndoTools session={session} />
      {!secret && standing?.phase === 'turn' && <HintTool session={session} />}
      <TipTool session={session} />
      <XrayTool session={session} />
      <MoveTools session={session} />
    </>
  );
}
