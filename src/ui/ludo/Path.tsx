import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { COURSE, COURSE_LESSONS } from '../../lessons/course.ts';
import { PICTURES } from '../../scene/ludo/pictures.ts';
import { LessonCard, RulesCard } from '../screens/learn/cards.tsx';

export function Path(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h3 className="path-heading">{t('learn.path.otherGame')}</h3>
      {COURSE_LESSONS.filter((id) => COURSE[id].record.game === 'ludo').map((id) => (
        <LessonCard
          key={id}
          id={id}
          picture={
            <img className="picture" src={PICTURES[COURSE[id].play.board === 40 ? 'board40' : 'board52']} alt="" />
          }
        />
      ))}
      <RulesCard game="ludo" />
    </>
  );
}
