import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { describeDie } from '../../words/ludo/describe.ts';
import { describeOutcome, noteOn } from '../../words/ludo/moveWords.ts';
import { seatName } from '../../words/wording.ts';
import { Slot } from '../kit/Tool.tsx';
import { PAGE_ACTIONS } from '../screens/actions.ts';
import { ActionTool } from '../state/actions.tsx';
import { playByButton, useGameState, useHint } from '../state/activeGame.ts';
import { LUDO_ACTIONS } from './actions.ts';
import { aimAt, type LudoProps, pressByKey, useChoice, usePointedMove } from './choosing.ts';
import { DieFace } from './DieFace.tsx';
import { movesToOffer } from './taps.ts';
import './controls.css';

/** The latest roll, once it has come to rest on the table. */
function Dice({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const {
    shown: { view },
    pointing,
  } = useGameState(game);
  const dice = Array.from({ length: view.diceCount }, (_, number) => ({ number, die: view.dice[number] }));
  return (
    <span className="ludo-dice" data-shaken={pointing === 'roll' || undefined}>
      {dice.map(({ number, die }) => (
        <DieFace
          key={number}
          value={die?.value ?? 0}
          role="img"
          aria-hidden={!die}
          aria-label={die && describeDie(t, die)}
          data-used={die?.used ?? true}
        />
      ))}
    </span>
  );
}

/**
 * The chosen pawn's moves, since their squares may lie too close together for a finger.
 * A picked pawn's stay until the move has been shown, or the second half of a double tap would land on Roll.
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
          data-highlighted={move.move === pointed?.move || undefined}
          aria-disabled={state.busy || undefined}
          onPointerEnter={() => aimAt(game, [move])}
          onPointerLeave={() => aimAt(game, [])}
          onFocus={(event) => event.target.matches(':focus-visible') && aimAt(game, [move])}
          onBlur={() => aimAt(game, [])}
          onClick={(event) => (event.detail === 0 ? pressByKey(game, [move]) : playByButton(game, move.move))}
        >
          {t('ludo.tool.moveBy', { count: move.count })} <small>{noteOn(t, track, move)}</small>{' '}
          <span className="unseen">{describeOutcome(t, track, move)}</span>
        </button>
      ))}
      {picked !== null && <ActionTool action={LUDO_ACTIONS.cancel} game={game} />}
    </span>
  );
}

/** All that a turn needs from the toolbar: the dice, and Roll, Pass or the picked pawn's moves. */
export function TurnTools({ game }: LudoProps): ReactElement {
  const { t } = useTranslation();
  const {
    setup,
    shown: { toMove },
    legal,
    proposed,
  } = useGameState(game);
  const hint = useHint(game);
  if (useChoice(game).chosen !== null) {
    return <PickedMoves game={game} />;
  }
  return (
    <>
      <Dice game={game} />
      {legal.includes('pass') ? (
        <span key="pass" className="ludo-pass" data-seat={toMove}>
          <ActionTool action={LUDO_ACTIONS.pass} game={game} highlighted={(proposed ?? advisedMove(hint)) === 'pass'} />
        </span>
      ) : (
        <span
          key={toMove ? 'roll' : 'over'}
          className="ludo-roll"
          data-routine={toMove ? true : undefined}
          data-seat={toMove ?? undefined}
        >
          <ActionTool
            action={LUDO_ACTIONS.roll}
            game={game}
            note={toMove ? seatName(t, setup, toMove) : undefined}
            primary={legal.includes('roll')}
          />
        </span>
      )}
    </>
  );
}

export function Controls({ game }: LudoProps): ReactElement {
  return (
    <>
      <ActionTool action={PAGE_ACTIONS.undo} game={game} />
      <ActionTool action={PAGE_ACTIONS.redo} game={game} />
      <ActionTool action={PAGE_ACTIONS.hint} game={game} />
      <Slot size="rest">
        <TurnTools game={game} />
      </Slot>
    </>
  );
}
