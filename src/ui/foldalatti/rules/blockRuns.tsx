// A figure of the block on its table, and what the page shows around it.

import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Figure } from '../../../explainer/figure.ts';
import { FigureRun, type FigureSetup } from '../../../explainer/figureRun.ts';
import type { BLOCK_FIGURES } from '../../../explainer/foldalatti/figures.ts';
import { isBareBlock } from '../../../lessons/lesson.ts';
import { COLOURS, undersideOf } from '../../../rules/foldalatti/bores.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { NO_HOLES } from '../../../rules/foldalatti/verdicts.ts';
import { ONLY_HOLE, showsInside } from '../../../scene/foldalatti/posture.ts';
import { liveFigure, StopCaption } from '../../screens/rules/figureControls.tsx';
import { PassageBody } from '../../screens/rules/parts.tsx';
import { ActionTool } from '../../state/actions.tsx';
import { createActiveGame, type GameUi, gameState, useGameState } from '../../state/activeGame.ts';
import type { LiveFigure, Passage } from '../../state/rulesText.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import type { Arranged, BlockGame, BlockUiStore, OnBlock } from '../blockState.ts';
import { MoveTools } from '../Controls.tsx';
import { bareBlockUi, blockUi } from '../gameUi.ts';
import type { HoleProps } from '../HoleButtons.tsx';
import { Overlay } from '../Overlay.tsx';
import { useRodLine } from '../Prompt.tsx';
import { usePosture } from '../selectors.ts';
import { Faces } from './flatDiagrams.tsx';

export type BlockRun = FigureRun<OnBlock, BlockGame>;
export type BlockSetup = Pick<FigureSetup<OnBlock, BlockGame>, 'filter' | 'arrange'>;

export interface RunProps {
  readonly run: BlockRun;
}

export function runOnBlock(figure: Figure, setup: BlockSetup): BlockRun {
  const gameUi: GameUi<OnBlock, BlockUiStore> = isBareBlock(figure.record) ? bareBlockUi : blockUi;
  const { rules, policy } = gameUi;
  return new FigureRun(figure, {
    ...setup,
    rules,
    policy,
    show: (connection, options) => createActiveGame(gameUi, connection, options),
    arrange(game, state, next) {
      game.ui.chooseColour(parsePush(next ?? '')?.colour ?? 'inTurn');
      setup.arrange?.(game, state, next);
    },
  });
}

/** Shows the block one way, but solid for a look, which finds only what the wood would show. */
export function seenAs(view: Arranged): Required<Pick<BlockSetup, 'arrange'>> {
  return {
    arrange(game, { figure, isOwn }) {
      const { ui } = game;
      const isLook = Boolean(gameState(game).view.standing?.verdict);
      const hadRod = ui.getState().rod === 'held';
      ui.arrange(isLook ? 'solid' : view, isLook);
      ui.holdRod(hadRod);
      ui.light({ ...NO_HOLES, ...(!isOwn && figure.lit) });
    },
  };
}

/** The holes' buttons and, while the block is open, its two faces. */
export function FigureOverlay({ run, markOf }: RunProps & Pick<HoleProps, 'markOf'>): ReactElement {
  const { t } = useTranslation();
  const game = useStore(run.table.game);
  const { view } = useGameState(game).shown;
  const lit = useStore(game.ui, (ui) => ui.lit);
  const posture = usePosture(game);
  const isOneBore = posture.is === 'oneBore' && posture.bore.as === 'sawn';
  // The hole's name tells no more of closed wood than its top, but here the underside is in the picture too.
  const under = COLOURS.find((colour) => colour === undersideOf(view.bores[ONLY_HOLE])) ?? 'nothing';
  const underside = isOneBore && !showsInside(posture) ? { badge: null, words: t(`block.seen.under.${under}`) } : null;
  return (
    <>
      <Overlay game={game} markOf={markOf ?? (() => underside)} />
      {(isOneBore || posture.is === 'levelCutaway') && (
        <Faces view={view} lit={lit} places={isOneBore ? [ONLY_HOLE] : undefined} />
      )}
    </>
  );
}

/** The bare block has no next step to tell, so it names the way back to the figure. */
function BareCaption({ run }: RunProps): ReactNode {
  const { t } = useTranslation();
  const rodLine = useRodLine(useStore(run.table.game));
  return rodLine ?? <StopCaption run={run} own={t('guide.yours')} />;
}

function GameTools({ run }: RunProps): ReactElement {
  return <MoveTools game={useStore(run.table.game)} lookNote="" />;
}

export function RodTool({ run }: RunProps): ReactElement {
  return <ActionTool action={BLOCK_ACTIONS.rod} game={useStore(run.table.game)} />;
}

/** The rod can be picked up in any figure, and the words then name its button. */
function HeldRodTool({ run }: RunProps): ReactNode {
  return useStore(useStore(run.table.game).ui, (ui) => ui.rod === 'held') && <RodTool run={run} />;
}

export function blockFigure(run: BlockRun, parts: Parameters<typeof liveFigure>[1] = {}): LiveFigure {
  const usual = isBareBlock(run.store.getState().figure.record)
    ? { caption: <BareCaption run={run} />, tools: <HeldRodTool run={run} /> }
    : { tools: <GameTools run={run} /> };
  return liveFigure(run, { overlay: <FigureOverlay run={run} />, ...usual, ...parts });
}

type Subject = Exclude<keyof typeof BLOCK_FIGURES, 'fit'> | 'basics' | 'patterns' | 'compared' | 'judged';

/** A passage that is about no one mode or variation. */
export function blockPassage(id: Subject, figure: LiveFigure, children: ReactNode): Passage {
  return {
    id,
    title: (t) => t(`guide.block.${id}.title`),
    figure,
    body: <PassageBody rules={(t) => t(`guide.block.${id}`, { returnObjects: true })}>{children}</PassageBody>,
  };
}
