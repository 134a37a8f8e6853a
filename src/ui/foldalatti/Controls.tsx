import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { placeOf } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';
import { focusFirst } from '../kit/focus.ts';
import { useRoom } from '../kit/room.ts';
import { Slot } from '../kit/Tool.tsx';
import { PAGE_ACTIONS } from '../screens/actions.ts';
import { ActionTool, useKeys } from '../state/actions.tsx';
import { gameState, useGameState, useHint } from '../state/activeGame.ts';
import { BLOCK_ACTIONS, colourChoice, owedMove } from './actions.ts';
import type { BlockGame, BlockProps } from './blockState.ts';
import { InsideTools } from './InsideTools.tsx';
import './tools.css';

/** A hint takes its colour in hand and the focus to its hole or tool, so that the next press there plays the hint. */
function useFollowedHint(game: BlockGame): void {
  const hint = useHint(game);
  useEffect(() => {
    const move = advisedMove(hint);
    if (!move) {
      return;
    }
    const push = parsePush(move);
    if (push?.colour) {
      game.ui.chooseColour(push.colour);
    }
    const { facing } = gameState(game).view;
    const button = push ? `.hole[data-place="${placeOf(push.hole, facing)}"]` : '.toolbar [data-highlighted]';
    focusFirst(button);
  }, [game, hint]);
}

/** Which colour goes in next, where one person pushes both. Each press takes the next. */
function ColourTool({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  useStore(game.ui, (ui) => ui.colour);
  useKeys(game, BLOCK_ACTIONS.nextColour);
  const { chosen } = colourChoice(game);
  return (
    <button type="button" className="tool colour-choice" onClick={() => BLOCK_ACTIONS.nextColour.run(game)}>
      <span className="peg" data-peg={chosen} aria-hidden />
      {/* As small print it may change under a repeated press. */}
      <small>{t(`block.tool.${chosen}`)}</small> <span className="unseen">({t('block.tool.colour')})</span>
    </button>
  );
}

export function ColourChoice({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Slot labels={colourChoice(game).offered.map((colour) => t(`block.tool.${colour}`))}>
      <ColourTool game={game} />
    </Slot>
  );
}

/** The move that is no push which these rules have, if any. Its tool is there all the time, and barred until it is due. */
export function usualMove(options: BlockOptions | undefined): 'look' | 'rod' | 'turning' | null {
  const { look, encircles } = options ? MODES[options.mode] : { look: false, encircles: false };
  if (look || encircles) {
    return look ? 'look' : 'rod';
  }
  return options?.turning ? 'turning' : null;
}

interface MoveToolsProps extends BlockProps {
  readonly highlighted?: boolean;
  /** In place of what a look costs. */
  readonly lookNote?: ReactNode;
}

/** The moves that are no push: a look and its end, the quarter turn, and the rod. */
export function MoveTools({ game, highlighted, lookNote }: MoveToolsProps): ReactNode {
  const { t } = useTranslation();
  const { shown, proposed } = useGameState(game);
  const { options, ending } = shown.view.standing ?? {};
  const hint = useHint(game);
  useStore(game.ui, (ui) => ui.rod);
  const owed = owedMove(game);
  const move = owed ?? usualMove(options);
  const tool = (name: 'goOn' | 'rod' | 'left' | 'right'): ReactElement => (
    <ActionTool
      key={name}
      action={BLOCK_ACTIONS[name]}
      game={game}
      primary={owed !== null}
      highlighted={proposed === name}
    />
  );
  if (move === 'look') {
    const cost = options?.mode === 'solitaire' ? 'block.tool.lookCosts' : 'block.tool.lookUsesTurn';
    return (
      <ActionTool
        action={BLOCK_ACTIONS.look}
        game={game}
        note={ending ? undefined : (lookNote ?? t(cost))}
        highlighted={highlighted || (proposed ?? advisedMove(hint)) === 'look'}
      />
    );
  }
  return move === 'turning' ? [tool('left'), tool('right')] : move && tool(move);
}

/** The place of those moves in the toolbar. */
export function MoveSlot({ game, children }: BlockProps & { readonly children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { options } = useGameState(game).shown.view.standing ?? {};
  const size = usualMove(options) === 'look' ? 'wide' : 'single';
  const label = t(size === 'wide' ? 'block.tool.look' : 'page.tool.redo');
  return (
    <Slot size={options?.turning ? 'double' : size} labels={[label, t('block.tool.rod')]}>
      {children}
    </Slot>
  );
}

/** While the block keeps its secret: the moves, and Undo for a slip of the finger. */
function HiddenControls({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { setup, shown } = useGameState(game);
  const hasMoveSlot = usualMove(shown.view.standing?.options) !== null;
  const moves = <MoveTools game={game} />;
  // Other games need such a tool only before the first move, when there is nothing to undo.
  const borrowsUndo = !hasMoveSlot && owedMove(game) !== null;
  return (
    <>
      {setup.first === null && <ColourChoice game={game} />}
      {(borrowsUndo || !game.connection.isRemote) && (
        <Slot labels={[t('page.tool.undo'), t('block.tool.goOn')]}>
          {borrowsUndo ? moves : <ActionTool action={PAGE_ACTIONS.undo} game={game} />}
        </Slot>
      )}
      {hasMoveSlot && <MoveSlot game={game}>{moves}</MoveSlot>}
    </>
  );
}

/**
 * A see-through game, or any that has ended. A phone has seven slots: where the rules need more tools, Redo and then
 * Tip are left to the menu, and on a narrow one Hint. What the end makes useless stands outermost, and so leaves no gap.
 */
function OpenControls({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { setup, shown, may } = useGameState(game);
  const room = useRoom();
  const options = shown.view.standing?.options;
  const [isOver, isHere, isSolo] = [shown.toMove === null, !game.connection.isRemote, setup.first === null];
  const hasMove = owedMove(game) !== null || (!isOver && usualMove(options) !== null);
  const hintHasSlot = isHere && !(room === 'narrow' && usualMove(options) === 'look');
  const tipHasSlot = room === 'roomy' || !(isSolo || options?.turning);
  const redoHasSlot = room === 'roomy' && isHere && setup.view !== 'memory' && usualMove(options) !== null;
  const tip = <ActionTool action={BLOCK_ACTIONS.tip} game={game} />;
  const lateTip = isOver && !tipHasSlot && tip;
  const redo = !isOver && <ActionTool action={PAGE_ACTIONS.redo} game={game} />;
  return (
    <>
      {hintHasSlot && (
        <Slot labels={[t('page.tool.hint')]}>{!isOver && <ActionTool action={PAGE_ACTIONS.hint} game={game} />}</Slot>
      )}
      {isSolo && (
        <Slot labels={[t('block.tool.black'), t('block.tool.tip')]}>
          {isOver ? lateTip : <ColourTool game={game} />}
        </Slot>
      )}
      {tipHasSlot && tip}
      <InsideTools game={game} />
      {(setup.view !== 'memory' || may.undo) && <ActionTool action={PAGE_ACTIONS.undo} game={game} />}
      {redoHasSlot && <Slot labels={[t('page.tool.redo')]}>{redo}</Slot>}
      <MoveSlot game={game}>
        {!isSolo && lateTip}
        {hasMove ? <MoveTools game={game} /> : redo}
      </MoveSlot>
    </>
  );
}

export function GameControls({ game }: BlockProps): ReactElement {
  const { setup, shown } = useGameState(game);
  const { tip, xray, cutaway } = BLOCK_ACTIONS;
  useStore(game.ui, (ui) => ui.rod);
  useFollowedHint(game);
  // These keys work without their buttons, or say why not.
  useKeys(game, tip, xray, cutaway, PAGE_ACTIONS.hint, PAGE_ACTIONS.undo, PAGE_ACTIONS.redo);
  const Controls = setup.view === 'memory' && shown.toMove !== null ? HiddenControls : OpenControls;
  return <Controls game={game} />;
}
