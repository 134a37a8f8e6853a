import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { COLOURS, topOf } from '../../rules/foldalatti/bores.ts';
import { foldalatti } from '../../rules/foldalatti/game.ts';
import { holeAt } from '../../rules/foldalatti/holes.ts';
import type { GameId } from '../../rules/game.ts';
import { ludo } from '../../rules/ludo/game.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { replay } from '../../rules/record/replay.ts';
import { Grid } from '../foldalatti/Grid.tsx';
import { BoardDiagram } from '../ludo/BoardDiagram.tsx';
import { type SeatColour, seatName } from './seats.ts';

/** What tells one saved game from another. It shows no more than the table would. */
export interface Preview {
  readonly picture: ReactNode;
  /** Who won, or whose turn it is. */
  readonly standing: string;
  /** As the game itself counts them, without a set-up. */
  readonly moveCount: number;
}

function toMove(t: TFunction, record: GameRecord, seat: SeatColour): string {
  return t('page.saves.toMove', { name: seatName(t, record, seat) });
}

function wonBy(t: TFunction, record: GameRecord, seats: readonly SeatColour[]): string {
  return t('page.saves.won', { names: seats.map((seat) => seatName(t, record, seat)).join(', ') });
}

function previewBlock(t: TFunction, record: GameRecord): Preview | null {
  const replayed = replay(foldalatti, record);
  const view = replayed.ok ? foldalatti.view(replayed.value.state, 'memory') : null;
  if (!view?.standing) {
    return null;
  }
  const { ending, toMove: seat, setUp } = view.standing;
  const picture = (
    <Grid pegAt={(place) => COLOURS.find((top) => top === topOf(view.bores[holeAt(place, view.facing)]))} />
  );
  const moveCount = Math.max(0, record.moves.length - setUp);
  if (!ending) {
    return { picture, moveCount, standing: seat && seat !== 'solo' ? toMove(t, record, seat) : '' };
  }
  const { result } = ending;
  const isWon = result === 'red' || result === 'black';
  const otherwise = result === 'draw' ? 'drawn' : 'solved';
  return { picture, moveCount, standing: isWon ? wonBy(t, record, [result]) : t(`page.saves.${otherwise}`) };
}

function previewLudo(t: TFunction, record: GameRecord): Preview | null {
  const replayed = replay(ludo, record);
  if (!replayed.ok) {
    return null;
  }
  const view = ludo.view(replayed.value.state, 'open');
  const winners = view.result?.slice(0, view.options.teams ? 2 : 1) ?? [];
  return {
    picture: <BoardDiagram view={view} marks={{ movable: [], aimed: [], lit: [] }} />,
    moveCount: record.moves.length,
    standing: view.toMove ? toMove(t, record, view.toMove) : wonBy(t, record, winners),
  };
}

const PREVIEWS: Readonly<Record<GameId, typeof previewBlock>> = { foldalatti: previewBlock, ludo: previewLudo };

/** Null for a record that breaks its game's rules. */
export function previewOf(t: TFunction, record: GameRecord): Preview | null {
  return PREVIEWS[record.game](t, record);
}
