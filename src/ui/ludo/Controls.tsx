import { CircleSlash, Dices, Repeat, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { rematchOf } from '../../match/match.ts';
import { advisedMove } from '../../match/sessionState.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { HintTool, ReplayTool, UndoTools } from '../controls/SharedTools.tsx';
import { Tool } from '../controls/Tool.tsx';
import type { SessionProps } from '../face.ts';
import { startGame } from '../games.ts';
import { seatName } from '../seats.ts';
import { useSession } from '../sitting.ts';
import { aimAt, shortestFirst, stopChoosing, useChoosing, usePointedMove } from './choosing.ts';
import { Dice } from './Dice.tsx';
import { describeOutcome, noteOn } from './moveWords.ts';
import './controls.css';

/**
 * The picked pawn's moves, since their squares may lie too close together for a finger.
 * They stay until the move has been shown, or the second half of a double tap would land on Undo.
 */
function PickedMoves({ session }: SessionProps<LudoTypes>): ReactElement {
  const { t } = useTranslation();
  const picked = useChoosing((choosing) => choosing.picked);
  const state = useSession(session);
  const pointed = usePointedMove(state);
  const moves = shortestFirst(state.shown.view.moves.filter(({ pawn }) => pawn === picked));
  return (
    <span className="ludo-moves" data-seat={moves[0]?.colour}>
      {moves.map((move) => (
        <button
          key={move.move}
          type="button"
          className="tool ludo-move"
          data-beckons={move.move === pointed?.move || undefined}
          aria-disabled={state.busy || undefined}
          onPointerEnter={() => aimAt([move])}
          onPointerLeave={() => aimAt([])}
          onFocus={(event) => event.target.matches(':focus-visible') && aimAt([move])}
          onBlur={() => aimAt([])}
          onClick={() => session.play(move.move)}
        >
          {t('ludo.tool.moveBy', { count: move.count })} <small>{noteOn(t, move)}</small>{' '}
          <span className="unseen">{describeOutcome(t, move)}</span>
        </button>
      ))}
      <Tool icon={X} label={t('ludo.tool.cancel')} onPress={stopChoosing} />
    </span>
  );
}

/** All that a turn needs from the toolbar: the dice, and Roll, Pass or the picked pawn's moves. */
export function TurnTools({ session }: SessionProps<LudoTypes>): ReactElement | null {
  const { t } = useTranslation();
  const { record, shown, legal, hint, computerToMove } = useSession(session);
  const picking = useChoosing((choosing) => choosing.picked !== null);
  const ready = legal.includes('roll');
  const waiting = computerToMove ? t('page.refusal.computer') : true;
  if (picking) {
    return <PickedMoves session={session} />;
  }
  return (
    shown.toMove && (
      <>
        <Dice session={session} />
        {legal.includes('pass') ? (
          <span className="ludo-pass" data-seat={shown.toMove}>
            <Tool
              icon={CircleSlash}
              label={t('ludo.tool.pass')}
              beckons={advisedMove(hint) === 'pass'}
              onPress={() => session.play('pass')}
            />
          </span>
        ) : (
          <span className="ludo-roll" data-seat={shown.toMove}>
            <Tool
              icon={Dices}
              label={t('ludo.tool.roll')}
              note={seatName(t, record, shown.toMove)}
              shortcut="r"
              primary={ready}
              barred={!ready && (legal.length === 0 ? waiting : describeRule(t, 'ludo', 'alreadyRolled'))}
              onPress={() => session.play('roll')}
            />
          </span>
        )}
      </>
    )
  );
}

export function Controls({ session }: SessionProps<LudoTypes>): ReactElement {
  const { t } = useTranslation();
  const over = useSession(session).shown.toMove === null;
  const picking = useChoosing((choosing) => choosing.picked !== null);
  return (
    <>
      {!picking && <UndoTools session={session} />}
      {!picking && (over ? <ReplayTool /> : <HintTool session={session} />)}
      {over ? (
        <Tool
          icon={Repeat}
          label={t('page.tool.rematch')}
          primary
          onPress={() => startGame(rematchOf(session.match))}
        />
      ) : (
        <TurnTools session={session} />
      )}
    </>
  );
}
