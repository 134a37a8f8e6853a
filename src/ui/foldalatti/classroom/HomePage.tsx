import { ClipboardList, Hammer, ListChecks, Plus, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { draftIn, setsIn, useKept, worksIn } from '../../../classroom/kept.ts';
import { countSolved, marksOf } from '../../../classroom/marking.ts';
import { currentWork } from '../../../classroom/pupilWork.ts';
import { addressOfSet, idOfSet } from '../../../classroom/taskSet.ts';
import { isolate } from '../../../words/isolate.ts';
import { PathCard } from '../../screens/learn/cards.tsx';
import { goTo } from '../../state/lazyParts.ts';
import { addressOfOwnSet, ClassPage } from './parts.tsx';

export function HomePage(): ReactElement {
  const { t } = useTranslation();
  const kept = useKept();
  const given = setsIn('given', kept);
  const drafted = draftIn(kept).tasks.length;
  return (
    <ClassPage title={t('learn.classroom.title')}>
      {given.length > 0 && <h3 className="path-heading">{t('classroom.home.given')}</h3>}
      {given.map((set) => (
        <PathCard
          key={idOfSet(set)}
          picture={<ListChecks aria-hidden />}
          title={isolate(set.title)}
          about={t('classroom.progress', {
            solved: countSolved(marksOf(set, currentWork(set, kept))),
            total: set.tasks.length,
          })}
          onPress={() => goTo(addressOfSet(set))}
        />
      ))}
      <h3 className="path-heading">{t('classroom.home.teachers')}</h3>
      <PathCard
        picture={<Plus aria-hidden />}
        title={t('classroom.make.title')}
        about={t('classroom.home.newAbout')}
        action={drafted > 0 ? t('classroom.make.chosen', { count: drafted }) : undefined}
        onPress={() => goTo('class/new')}
      />
      {setsIn('made', kept).map((set) => (
        <PathCard
          key={idOfSet(set)}
          picture={<ClipboardList aria-hidden />}
          title={isolate(set.title)}
          about={[
            t('classroom.tasks', { count: set.tasks.length }),
            t('classroom.handIns', { count: worksIn('collected', idOfSet(set), kept).length }),
          ].join(' · ')}
          onPress={() => goTo(addressOfOwnSet(set))}
        />
      ))}
      <PathCard
        picture={<Presentation aria-hidden />}
        title={t('classroom.plan.title')}
        about={t('classroom.home.planAbout')}
        onPress={() => goTo('class/plan')}
      />
      <h3 className="path-heading">{t('classroom.home.workshop')}</h3>
      <PathCard
        picture={<Hammer aria-hidden />}
        title={t('classroom.home.build')}
        about={t('classroom.home.buildAbout')}
        onPress={() => goTo('class/build')}
      />
      <small>{t('classroom.home.private')}</small>
    </ClassPage>
  );
}
