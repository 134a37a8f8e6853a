import { drawLot } from '../../../device/chance.ts';
import type { Achieved } from '../../../lessons/path.ts';
import { puzzlesOf } from '../../../puzzles/collection.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import type { Mode } from '../../../rules/foldalatti/modes.ts';
import { FORMAT } from '../../../rules/record/record.ts';
import { startGame } from '../../games/openGame.ts';
import { useProgress } from '../../learn/progress.ts';
import { usePractice } from './practice.ts';

export function useAchieved(): Achieved {
  const lessons = useProgress((progress) => progress.done);
  const { solved, drill, beaten } = usePractice();
  return {
    lessons,
    drillLevels: drill.passed,
    puzzles(mode) {
      const puzzles = puzzlesOf(mode);
      return { solved: puzzles.filter(({ id }) => solved.includes(id)).length, total: puzzles.length };
    },
    beaten: (mode) => beaten[mode] ?? 0,
  };
}

export function playComputer(mode: Mode, level: number): void {
  const seats = { black: { level } };
  const first = drawLot(COLOURS);
  void startGame({ format: FORMAT, game: 'foldalatti', options: { mode }, first, view: 'memory', seats, moves: [] });
}
