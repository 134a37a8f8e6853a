import { ArrowRight, Eye, RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import { HintTool, UndoTools } from '../controls/SharedTools.tsx';
import { Tool } from '../controls/Tool.tsx';
import { useGameState, useHint } from '../games/activeGame.ts';
import { ColourChoice } from './ColourChoice.tsx';
import { TipTool } from './InspectTools.tsx';
import { InsideTools } from './inside/InsideTools.tsx';
import { pressRod } from './presses.ts';
import { RodIcon } from './RodIcon.ts';
import type { BlockProps } from './uiState.ts';
import { useFollowedHint } from './useFollowedHint.ts';

/** The moves that are no push: a look and its end, the quarter turn, and the rod. */
export function MoveTools({ game, beckons }: BlockProps & { readonly beckons?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const { shown, holding, setup } = useGameState(game);
  const hint = useHint(game);
  const { standing } = shown.view;
  if (!standing?.toMove) {
    return null;
  }
  const { phase, options, toMove } = standing;
  const isPlayedHere = setup.seats[toMove]?.level === undefined && game.connection.seats.includes(toMove);
  const owed = isPlayedHere ? phase : 'turn';
  if (holding) {
    return (
      <Tool icon={ArrowRight} label={t('block.tool.goOn')} primary shortcut="l" onPress={() => game.presenter.goOn()} />
    );
  }
  if (owed === 'rod') {
    return <Tool icon={RodIcon} label={t('block.tool.rod')} primary shortcut="r" onPress={() => pressRod(game)} />;
  }
  if (owed === 'turning') {
    return (
      <>
        <Tool
          icon={RotateCcw}
          label={t('block.tool.left')}
          primary
          shortcut="q"
          onPress={() => game.presenter.play('left')}
        />
        <Tool
          icon={RotateCw}
          label={t('block.tool.right')}
          primary
          shortcut="e"
          onPress={() => game.presenter.play('right')}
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
      beckons={beckons || advisedMove(hint) === 'look'}
      onPress={() => game.presenter.play('look')}
    />
  ) : null;
}

function EndingTools({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { setup } = useGameState(game);
  const rematch = useStore(game.ui, (ui) => ui.rematch);
  return (
    <>
      {setup.view !== 'memory' && <UndoTools game={game} />}
      <TipTool game={game} />
      <InsideTools game={game} />
      {rematch && (
        <Tool icon={RodIcon} label={t('block.tool.rod')} primary shortcut="r" onPress={() => pressRod(game)} />
      )}
    </>
  );
}

export function GameControls({ game }: BlockProps): ReactElement {
  const { shown } = useGameState(game);
  const { standing } = shown.view;
  useFollowedHint(game);
  if (standing?.ending) {
    return <EndingTools game={game} />;
  }
  return (
    <>
      {standing?.toMove === 'solo' && <ColourChoice game={game} offered={COLOURS} />}
      <UndoTools game={game} />
      {standing?.phase === 'turn' && <HintTool game={game} />}
      <TipTool game={game} />
      <InsideTools game={game} />
      <MoveTools game={game} />
    </>
  );
}
