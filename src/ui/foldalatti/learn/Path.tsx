import { Brain, CalendarDays, Check, type LucideIcon, Search } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS } from '../../../drills/drill.ts';
import { noteSavedGames, usePractice, useProgress } from '../../../learning/progress.ts';
import { COURSE, COURSE_LESSONS, lessonFor } from '../../../lessons/course.ts';
import { STRATEGY_LESSONS } from '../../../lessons/foldalatti/strategyLessons.ts';
import { type Achieved, nextStep, type PathStep } from '../../../lessons/path.ts';
import type { LessonId } from '../../../lessons/topics.ts';
import { puzzleOfDay, puzzlesOf } from '../../../puzzles/collection.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { LessonCard, PathCard, RulesCard } from '../../screens/learn/cards.tsx';
import { gameModule } from '../../state/gameModule.ts';
import { goTo } from '../../state/lazyParts.ts';
import { slugOf } from '../../state/navigation.ts';
import { ModePicture } from '../chooser/ModePicture.tsx';
import { levelName } from '../newGame.ts';
import { ModeSteps, playComputer } from './ModeSteps.tsx';
import { Strategy } from './Strategy.tsx';
import { useToday } from './useToday.ts';
import './path.css';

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

function LessonPicture({ id }: { readonly id: LessonId }): ReactNode {
  const { game, options } = COURSE[id].record;
  const mode = MODE_NAMES.find((name) => name === options.mode);
  return mode ? <ModePicture mode={mode} /> : gameModule(game).picture;
}

function NextCard({ step, achieved }: { readonly step: PathStep; readonly achieved: Achieved }): ReactElement {
  const { t } = useTranslation();
  if (step.type === 'lesson') {
    return <LessonCard id={step.id} picture={<LessonPicture id={step.id} />} next />;
  }
  if (step.type === 'drills') {
    const about = t('learn.path.passLevel', { level: step.count });
    const { picture } = gameModule('foldalatti');
    return (
      <PathCard
        picture={picture}
        title={t('learn.path.trainMemory')}
        about={about}
        next
        onPress={() => goTo('drills')}
      />
    );
  }
  const { mode } = step;
  const card = { picture: <ModePicture mode={mode} />, title: t(`block.mode.${mode}.name`), next: true };
  if (step.type === 'computer') {
    const about = t('learn.path.beat', { level: levelName(t, step.level, mode) });
    return <PathCard {...card} about={about} onPress={() => playComputer(mode, step.level)} />;
  }
  const about = t('learn.path.solvePuzzles', { solved: achieved.puzzles(mode).solved, total: step.count });
  return <PathCard {...card} about={about} onPress={() => goTo(`puzzle/${slugOf(mode)}`)} />;
}

interface TileProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note: string;
  readonly onPress: () => void;
}

function Tile({ icon: Icon, title, note, onPress }: TileProps): ReactElement {
  return (
    <button type="button" className="lesson-card" onClick={onPress}>
      <Icon aria-hidden />
      <span>
        {title} <small>{note}</small>
      </span>
    </button>
  );
}

function Tiles(): ReactElement {
  const { t } = useTranslation();
  const { daily, drill } = usePractice();
  const isSolved = daily === useToday();
  const puzzle = puzzleOfDay(new Date());
  return (
    <div className="path-tiles">
      {puzzle && (
        <Tile
          icon={isSolved ? Check : CalendarDays}
          title={t('learn.puzzle.daily')}
          note={isSolved ? t('lesson.done') : t(`block.mode.${puzzle.mode}.name`)}
          onPress={() => goTo('puzzle/today')}
        />
      )}
      <Tile
        icon={Brain}
        title={t('learn.drill.title')}
        note={t('learn.drill.level', { level: drill.level + 1, total: LEVELS.length })}
        onPress={() => goTo('drills')}
      />
      <Tile icon={Search} title={t('analysis.title')} note={t('analysis.about')} onPress={() => goTo('analysis')} />
    </div>
  );
}

/** The block's part of Learn: what is next, what can be done any day, and every mode. */
export function Path(): ReactElement {
  const { t } = useTranslation();
  const achieved = useAchieved();
  const next = nextStep(achieved);
  const ofModes = MODE_NAMES.map(lessonFor);
  const others = COURSE_LESSONS.filter(
    (id) =>
      COURSE[id].record.game === 'foldalatti' && !ofModes.includes(id) && !(next?.type === 'lesson' && next.id === id),
  );
  const isStrategy = (id: LessonId): boolean => id in STRATEGY_LESSONS;
  useEffect(noteSavedGames, []);
  return (
    <>
      <h3 className="path-heading">{t(next ? 'learn.path.next' : 'learn.path.allDone')}</h3>
      {next && <NextCard step={next} achieved={achieved} />}
      <Tiles />
      <h3 className="path-heading">{t('learn.path.modes')}</h3>
      <div className="path-modes">
        {MODE_NAMES.map((mode) => (
          <ModeSteps key={mode} mode={mode} achieved={achieved} />
        ))}
      </div>
      <Strategy lessons={others.filter(isStrategy)} />
      <h3 className="path-heading">{t('learn.path.otherLessons')}</h3>
      {others
        .filter((id) => !isStrategy(id))
        .map((id) => (
          <LessonCard key={id} id={id} />
        ))}
      <RulesCard game="foldalatti" />
    </>
  );
}
