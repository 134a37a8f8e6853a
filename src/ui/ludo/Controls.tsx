import { CircleSlash, Dices, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { HintTool, UndoTools } from '../controls/SharedTools.tsx';
import { Tool } from '../controls/Tool.tsx';
import { useGameState, useHint } from '../games/activeGame.ts';
import { seatName } from '../games/seats.ts';
import { aimAt, pick, pressByKey, stopChoosing, useChoice, usePointedMove } from './choosing.ts';
import { Dice } from './Dice.tsx';
import { describeOutcome, noteOn } from './moveWords.ts';
import { movesToOffer } from './offered.ts';
import type { LudoProps } from './uiState.ts';
import './controls.css';

/**
 * The chosen pawn's moves, since their squares may lie too close together for a finger.
 * A picked pawn's stay until the move has been shown, or the second half of a double tap would land on Undo.
 */
function PickedMoves({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const picked = useStore(game.ui, (ui) => ui.picked);
  const state = useGameState(game);
  const pointed = usePointedMove(game);
  const { view } = state.shown;
  const track = trackOf(view.options);
  const moves = movesToOffer(view).filter(({ pawn }) => picked === null || pawn === picked);
  return (
    <span className="ludo-moves" data-routine data-seat={moves[0]?.colour}>
      {moves.map((move) => (
        <button
          key={move.move}
          type="button"
          className="tool ludo-move"
          data-moves={move.move}
          data-beckons={move.move === pointed?.move || undefined}
          aria-disabled={state.busy || undefined}
          onPointerEnter={() => aimAt(game, [move])}
          onPointerLeave={() => aimAt(game, [])}
          onFocus={(event) => event.target.matches(':focus-visible') && aimAt(game, [move])}
          onBlur={() => aimAt(game, [])}
          onClick={(event) => (event.detail === 0 ? pressByKey : pick)(game, [move])}
        >
          {t('ludo.tool.moveBy', { count: move.count })} <small>{noteOn(t, track, move)}</small>{' '}
          <span className="unseen">{describeOutcome(t, track, move)}</span>
        </button>
      ))}
      {picked !== null && <Tool icon={X} label={t('ludo.tool.cancel')} onPress={() => stopChoosing(game)} />}
    </span>
  );
}

/** All that a turn needs from the toolbar: the dice, and Roll, Pass or the picked pawn's moves. */
export function TurnTools({ game }: LudoProps): ReactElement | null {
  const { t } = useTranslation();
  const { setup, shown, legal, computerToMove } = useGameState(game);
  const hint = useHint(game);
  const { chosen } = useChoice(game);
  const ready = legal.includes('roll');
  const isOthers = shown.toMove !== null && !game.connection.seats.includes(shown.toMove);
  const waiting = computerToMove ? t('page.refusal.computer') : !isOthers || t('page.refusal.notYourTurn');
  if (chosen !== null) {
    return <PickedMoves game={game} />;
  }
  return (
    shown.toMove && (
      <>
        <Dice game={game} />
        {legal.includes('pass') ? (
          <span key="pass" className="ludo-pass" data-seat={shown.toMove}>
            <Tool
              icon={CircleSlash}
              label={t('ludo.tool.pass')}
              beckons={advisedMove(hint) === 'pass'}
              onPress={() => game.presenter.play('pass')}
            />
          </span>
        ) : (
          <span key="roll" className="ludo-roll" data-routine data-seat={shown.toMove}>
            <Tool
              icon={Dices}
              label={t('ludo.tool.roll')}
              note={seatName(t, setup, shown.toMove)}
              shortcut="r"
              primary={ready}
              barred={!ready && (legal.length === 0 ? waiting : describeRule(t, 'ludo', 'alreadyRolled'))}
              onPress={() => game.presenter.play('roll')}
            />
          </span>
        )}
      </>
    )
  );
}

export function Controls({ game }: LudoProps): ReactElement {
  const over = useGameState(game).shown.toMove === null;
  const picking = useStore(game.ui, (ui) => ui.picked !== null);
  return (
    <>
      {!picking && <UndoTools game={game} />}
      {!over && <HintTool game={game} />}
      {!over && <TurnTools game={game} />}
    </>
  );
}
