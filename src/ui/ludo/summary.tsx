import { ludo } from '../../rules/ludo/game.ts';
import { rulesInForce } from '../../rules/ludo/houseRules.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import { replay } from '../../rules/record/replay.ts';
import type { GameSummary } from '../state/gameModule.ts';
import { BoardDiagram } from './BoardDiagram.tsx';

export const summary: GameSummary = {
  caption(t, options) {
    const read = readLudoOptions(options);
    const details = read.ok ? rulesInForce(read.value).map((rule) => t(`ludo.rule.${rule}.name`)) : [];
    return { title: t('page.game.ludo.name'), details };
  },
  preview(record) {
    const replayed = replay(ludo, record);
    if (!replayed.ok) {
      return null;
    }
    const view = ludo.view(replayed.value.state, 'open');
    return {
      picture: <BoardDiagram view={view} marks={{ movable: [], aimed: [], lit: [] }} />,
      moveCount: record.moves.length,
      toMove: view.toMove,
      result: view.result?.slice(0, view.options.teams ? 2 : 1) ?? null,
    };
  },
};
