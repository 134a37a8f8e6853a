import { isBareBlock } from '../../lessons/lesson.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { bareBlockLessonUi, blockLessonUi } from '../foldalatti/lesson/blockLessonUi.ts';
import type { LessonUi } from '../learn/lessonUi.ts';

export async function loadLessonUi(record: GameRecord): Promise<LessonUi> {
  switch (record.game) {
    case 'foldalatti':
      return isBareBlock(record) ? bareBlockLessonUi : blockLessonUi;
    case 'ludo':
      return (await import('../ludo/ludoLessonUi.tsx')).ludoLessonUi;
  }
}
