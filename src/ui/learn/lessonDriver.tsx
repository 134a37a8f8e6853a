import { loadLesson } from '../../lessons/loadLesson.ts';
import { isLeading, type LessonId } from '../../lessons/topics.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { loadLessonUi } from '../games/loadLessonUi.ts';
import { reportUnloaded } from '../messages/notices.ts';
import { type Driver, drivenBy } from '../navigation/driver.ts';
import { currentScreen, visit, visitInstead } from '../navigation/navigation.ts';
import { LessonControls } from './LessonControls.tsx';
import { LessonHeader } from './LessonHeader.tsx';
import { LessonPrompt } from './LessonPrompt.tsx';
import { LessonRun } from './lessonRun.ts';
import { useProgress } from './progress.ts';
import './lesson.css';

function createLessonDriver(run: LessonRun): Driver {
  const goOnTo = (id: LessonId): void => void startLesson(id, visitInstead).catch(reportUnloaded);
  const driven = drivenBy(run);
  return {
    ...driven,
    role: 'lesson',
    header: () => <LessonHeader run={run} />,
    prompt: () => <LessonPrompt run={run} />,
    controls: () => <LessonControls run={run} onNextLesson={goOnTo} />,
    close() {
      driven.close();
      moveCamera('home');
    },
  };
}

/** A lesson goes on where it was left, and a "Show me" starts from its beginning. */
export async function startLesson(id: LessonId, show: (driver: Driver) => void = visit): Promise<void> {
  const askedFrom = currentScreen();
  const lesson = await loadLesson(id);
  const lessonUi = await loadLessonUi(lesson.record);
  const reached = isLeading(id) ? (useProgress.getState().reached[id] ?? 0) : 0;
  // While it loaded, the learner may have closed the dialog or started something else.
  if (currentScreen() === askedFrom) {
    show(createLessonDriver(new LessonRun(id, lesson, lessonUi, reached < lesson.steps.length ? reached : 0)));
  }
}
