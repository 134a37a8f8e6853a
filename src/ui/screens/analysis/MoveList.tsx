import type { TFunction } from 'i18next';
import { Flag } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { forkOf, type Line } from '../../../analysis/lines.ts';
import { useSettings } from '../../../device/settings.ts';
import { replay } from '../../../rules/record/replay.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { gameState } from '../../state/activeGame.ts';
import type { AnalysedGame, AnalysisProps } from '../../state/analysisUi.ts';
import { useAnalysis, useNaming } from './useAnalysis.ts';

/** A record may have 20,000 moves, so they are listed this many at a time, and a few of their neighbours with them. */
const BATCH = 200;
const NEIGHBOURS = 20;

interface ListedMove {
  /** The first move is 1. */
  readonly number: number;
  readonly seat: string | null;
  readonly label: string;
  readonly told: string;
}

/** A line's moves in words, from the index `from` up to the index `to`. */
function listMoves(t: TFunction, game: AnalysedGame, line: Line, from: number, to: number): ListedMove[] {
  const { rules, tell } = game.gameUi;
  const { resigned: _, ...record } = game.table.record;
  const replayed = replay(rules, { ...record, moves: line.slice(0, to) });
  return line.slice(from, to).flatMap((move, offset) => {
    const before = replayed.ok ? replayed.value.states[from + offset] : undefined;
    const played = before && rules.play(before, move);
    if (!before || !played?.ok) {
      return [];
    }
    const { state, events } = played.value;
    const number = from + offset + 1;
    const shown = { view: rules.view(state, 'open'), events, toMove: rules.toMove(state), moveCount: number };
    return {
      number,
      seat: rules.toMove(before),
      label: game.analysisUi.labelOf(t, move, rules.view(before, 'open')),
      told: tell(t, gameState(game).setup, shown).join(' '),
    };
  });
}

/** The list is one stop for Tab, at the move where the table stands. */
function placeInList(isCurrent: boolean): { 'aria-current'?: true; tabIndex: number } {
  return isCurrent ? { 'aria-current': true, tabIndex: 0 } : { tabIndex: -1 };
}

/** Arrow keys take the focus along the list, and Enter then goes there. */
function stepByArrow(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (by && !event.shiftKey) {
    const items = [...event.currentTarget.querySelectorAll('button')];
    event.preventDefault();
    event.stopPropagation();
    items[items.findIndex((item) => item.matches(':focus')) + by]?.focus();
  }
}

/** One line's own moves. A side line stands after the move that it replaces. */
function LineItems({ game, index }: AnalysisProps & { readonly index: number }): ReactElement {
  const { t } = useTranslation();
  const { table, analysisUi } = game;
  const { lines, path, review, showsAnswers } = useAnalysis(game);
  const naming = useNaming(game);
  const quarter = useTable((state) => state.quarter);
  const holeLabels = useSettings((settings) => settings.holeLabels);
  const line = lines[index];
  const batch = Math.floor(path.length / BATCH) * BATCH;
  const from = Math.max(forkOf(lines, index)?.at ?? 0, batch - NEIGHBOURS);
  // biome-ignore lint/correctness/useExhaustiveDependencies: places are named as they are seen.
  const moves = useMemo(
    () => listMoves(t, game, line ?? [], from, batch + BATCH + NEIGHBOURS),
    [t, game, line, from, batch, quarter, holeLabels],
  );
  const forks = lines.map((_, side) => ({ side, ...forkOf(lines, side) })).filter(({ parent }) => parent === index);
  const [isOnLine, flagHere] = [table.lineIndex === index, table.flagHere];
  return (
    <>
      {moves.map(({ number, seat, label, told }) => {
        const flag = index === 0 ? table.flags.find((one) => one.index === number - 1) : undefined;
        const change = index === 0 && review && analysisUi.describeChange?.(t, review, number - 1);
        const sides = forks.filter(({ at = 0 }) => Math.min(at + 1, line?.length ?? 0) === number);
        return (
          <li key={number}>
            <button
              type="button"
              className="listed-move"
              data-seat={seat}
              {...placeInList(isOnLine && number === path.length && !flagHere)}
              onClick={() => table.goTo(number, index)}
            >
              <b>{number}</b> <span aria-hidden>{label}</span> <span>{told}</span> {change && <small>{change}</small>}
            </button>
            {flag && (
              <button
                type="button"
                className="listed-flag"
                {...placeInList(flag === flagHere)}
                onClick={() => table.goTo(flag.index, 0)}
              >
                <Flag aria-hidden /> {showsAnswers ? analysisUi.tellFlag(t, flag, naming).title : t('analysis.flagged')}
              </button>
            )}
            {sides.map(({ side }) => (
              <ol key={side} aria-label={t('analysis.sideLine')}>
                <LineItems game={game} index={side} />
              </ol>
            ))}
          </li>
        );
      })}
    </>
  );
}

/** Every move of the game and of its side lines. A tap goes there. */
export function MoveList({ game }: AnalysisProps): ReactElement {
  const { t } = useTranslation();
  const { path, review, showsAnswers } = useAnalysis(game);
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of them moves the current item.
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [path, review, showsAnswers, t]);
  return (
    <ol ref={list} className="move-list" aria-label={t('analysis.moves')} onKeyDown={stepByArrow}>
      <li>
        <button
          type="button"
          className="listed-start"
          {...placeInList(path.length === 0 && !game.table.flagHere)}
          onClick={() => game.table.goTo(0)}
        >
          {t('analysis.start')}
        </button>
      </li>
      <LineItems game={game} index={0} />
    </ol>
  );
}
