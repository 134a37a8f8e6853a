import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { topOf, undersideOf } from '../../rules/foldalatti/bores.ts';
import { HOLES, holeAt, type Place, placeOf } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { useShortcut } from '../controls/useShortcut.ts';
import { Bubble } from '../frame/Bubble.tsx';
import { useGameState } from '../games/activeGame.ts';
import { describeRefusal } from '../messages/describeRefusal.ts';
import { describeHole } from './describe.ts';
import { GrabSpots } from './GrabSpots.tsx';
import { looksOf } from './inside/blockLooks.ts';
import { PegMark } from './PegMark.tsx';
import { PLACES, placeByArrow, placeSeenAs, usePlacesOnScreen } from './places.ts';
import { pressHole, pressHoleByKey } from './presses.ts';
import { isTipped } from './selectors.ts';
import type { BlockProps } from './uiState.ts';
import { useLit } from './useLit.ts';
import './block.css';

function RefusalBubble({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { refusal, view } = useGameState(game);
  if (!refusal) {
    return null;
  }
  const hole = parsePush(refusal.move)?.hole;
  const at = `hole:${hole ? placeOf(hole, view.facing) : 'b2'}`;
  return <Bubble key={refusal.serial} at={at} text={describeRefusal(t, 'foldalatti', refusal)} />;
}

/** A real button over each hole. Without WebGL they draw the pegs too, and are the board. */
export function HoleButtons({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const flat = useTable((table) => table.surface === 'noWebgl');
  const lit = useLit(game);
  const onScreen = usePlacesOnScreen();
  const group = useRef<HTMLFieldSetElement>(null);
  const { view, pointing } = state;
  const seeing = { tipped: isTipped(state, ui), xray: looksOf(state, ui).inside !== 'solid' };
  const face = seeing.tipped ? 'under' : 'top';
  const aimAt = (aim: Place | null): void => game.ui.setState({ aim });

  // The holes' order is that of a number pad, read from 1 to 9.
  useShortcut('1 2 3 4 5 6 7 8 9', (key) => {
    const place = HOLES[Number(key) - 1];
    return place && pressHole(game, holeAt(placeSeenAs(place), view.facing));
  });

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
        {PLACES.map((place) => {
          const hole = holeAt(place, view.facing);
          const bore = view.bores[hole];
          const isLit = [...lit[face], ...view.lit[face], parsePush(pointing ?? '')?.hole].includes(hole);
          const pegs = seeing.xray ? bore : [seeing.tipped ? undersideOf(bore) : topOf(bore)];
          return (
            <button
              key={place}
              type="button"
              className="spot hole"
              ref={anchor(`hole:${place}`)}
              data-place={place}
              data-lit={isLit || undefined}
              data-latest={view.latestPush?.hole === hole || undefined}
              aria-label={describeHole(t, view, hole, { ...seeing, lit: isLit })}
              aria-disabled={view.barred.includes(hole) || undefined}
              onClick={(event) => (event.detail === 0 ? pressHoleByKey : pressHole)(game, hole)}
              onKeyDown={(event) => step(event, place)}
              onPointerEnter={() => aimAt(place)}
              onPointerLeave={() => aimAt(null)}
              onFocus={(event) => event.target.matches(':focus-visible') && aimAt(place)}
              onBlur={() => aimAt(null)}
            >
              {/* biome-ignore lint/suspicious/noArrayIndexKey: a peg's depth is its identity here. */}
              {flat && pegs.map((peg, depth) => <PegMark key={depth} peg={peg ?? 'unknown'} />)}
            </button>
          );
        })}
      </fieldset>
      {!flat && seeing.tipped && (
        <span className="spot underside" ref={anchor('hole:b3')} aria-hidden>
          <b>{t('block.underside')}</b>
        </span>
      )}
      <RefusalBubble game={game} />
    </>
  );
}
