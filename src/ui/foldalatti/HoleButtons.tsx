import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { COLOURS, topOf, undersideOf } from '../../rules/foldalatti/bores.ts';
import { type Hole, holeAt, type Place } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { ONLY_HOLE, showsInside } from '../../scene/foldalatti/posture.ts';
import { useScreenOrder } from '../../scene/foldalatti/screenOrder.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { describeRefusal } from '../../words/wording.ts';
import { Bubble } from '../kit/explanation.tsx';
import { useKeys } from '../state/actions.tsx';
import { useGameState } from '../state/activeGame.ts';
import { BLOCK_ACTIONS, pressHole, pressHoleByKey, pressRod } from './actions.ts';
import type { BlockProps } from './blockState.ts';
import { describeHole } from './describe.ts';
import { PegMark } from './diagrams.tsx';
import { numberOf, PLACES, placeByArrow, seenPlace, usePlacesOnScreen } from './places.ts';
import { isRodOffered, postureOf, useLit } from './selectors.ts';
import './block.css';

/** Where a drag takes a peg or the rod. The holes and the toolbar do the same for the keyboard and for screen readers. */
function GrabSpots({ game }: BlockProps): ReactElement {
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const answers = !state.view.standing || isRodOffered(state, ui);
  return (
    <>
      {COLOURS.map((colour) => (
        <div key={colour} className="spot" data-grab={colour} ref={anchor(`hand:${colour}`)} aria-hidden />
      ))}
      <div
        className={answers ? 'spot rod-spot' : 'spot'}
        data-grab="rod"
        ref={anchor('rod')}
        aria-hidden
        onClick={answers ? () => pressRod(game) : undefined}
      />
    </>
  );
}

/** It points at no hole, as it would hide the others. */
function RefusalBubble({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { refusal, setup } = useGameState(game);
  return refusal && <Bubble key={refusal.serial} text={describeRefusal(t, setup, refusal)} />;
}

export interface HoleProps extends BlockProps {
  /** What a hole wears, and the same in words for its name. */
  readonly markOf?: (hole: Hole) => { readonly badge: ReactNode; readonly words: string } | null;
}

/** A real button over each hole. Without WebGL they draw the pegs too, and are the board. */
export function HoleButtons({ game, markOf }: HoleProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const flat = useTable((table) => table.surface === 'noWebgl');
  const lit = useLit(game);
  const onScreen = usePlacesOnScreen();
  const group = useRef<HTMLFieldSetElement>(null);
  const { view, pointing, proposed, refusal, legal } = state;
  // After a push into a barred hole, the others show themselves.
  const wasBarred = view.barred.some((hole) => hole === parsePush(refusal?.move ?? '')?.hole);
  const posture = postureOf(state, ui);
  const isTurned = ui.handling.is === 'inHand' && ui.handling.turned;
  const facesUnder = useScreenOrder((screen) => screen.showsUnderside);
  const seeing = {
    tipped: posture.is === 'inHand' && (flat || facesUnder),
    xray: showsInside(posture),
  };
  const face = seeing.tipped ? 'under' : 'top';
  const { aimAt } = game.ui;
  useKeys(game, BLOCK_ACTIONS.push);

  const step = (event: KeyboardEvent, from: Place): void => {
    const to = event.shiftKey ? undefined : placeByArrow(from, event.key, onScreen);
    if (to) {
      event.preventDefault();
      group.current?.querySelector<HTMLElement>(`[data-place="${to}"]`)?.focus();
    }
  };

  return (
    <>
      {!flat && <GrabSpots game={game} />}
      <fieldset className="holes" aria-label={t('block.holes')} ref={group}>
        {flat && <legend>{t(`block.flat.${face}`)}</legend>}
        {(posture.is === 'oneBore' ? [ONLY_HOLE] : PLACES).map((place) => {
          const hole = holeAt(place, view.facing);
          const bore = view.bores[hole];
          const isLit = [...lit[face], ...view.lit[face], parsePush(pointing ?? proposed ?? '')?.hole].includes(hole);
          const pegs = seeing.xray ? bore : [seeing.tipped ? undersideOf(bore) : topOf(bore)];
          const mark = markOf?.(hole);
          const name = describeHole(t, view, hole, { ...seeing, lit: isLit });
          return (
            <button
              key={place}
              type="button"
              className="spot hole"
              ref={anchor(`hole:${place}`)}
              data-place={place}
              data-number={numberOf(seenPlace(place))}
              data-lit={isLit || undefined}
              data-highlighted={
                (wasBarred && legal.length > 0 && !view.barred.includes(hole)) ||
                parsePush(proposed ?? '')?.hole === hole ||
                undefined
              }
              data-latest={view.latestPush?.hole === hole || undefined}
              aria-label={mark ? `${name}, ${mark.words}` : name}
              aria-disabled={view.barred.includes(hole) || undefined}
              onClick={(event) => (event.detail === 0 ? pressHoleByKey(game, hole) : pressHole(game, hole, true))}
              onKeyDown={(event) => step(event, place)}
              onPointerEnter={() => aimAt(place)}
              onPointerLeave={() => aimAt(null)}
              onFocus={(event) => event.target.matches(':focus-visible') && aimAt(place)}
              onBlur={() => aimAt(null)}
            >
              {/* biome-ignore lint/suspicious/noArrayIndexKey: a peg's depth is its identity here. */}
              {flat && pegs.map((peg, depth) => <PegMark key={depth} peg={peg ?? 'unknown'} />)}
              {mark?.badge}
            </button>
          );
        })}
      </fieldset>
      {!flat && seeing.tipped && !isTurned && (
        <span className="spot underside" ref={anchor('hole:b3')} aria-hidden>
          <b>
            {t('block.underside')}
            {!ui.guided && !state.hidden && <small> {t('inside.dragToTurn')}</small>}
          </b>
        </span>
      )}
      <RefusalBubble game={game} />
    </>
  );
}
