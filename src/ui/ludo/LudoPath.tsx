import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { COURSE, LEADING } from '../../lessons/course.ts';
import { HOUSE_RULES } from '../../lessons/topics.ts';
import { GamePicture } from '../games/GamePicture.tsx';
import { LessonCard } from '../learn/PathCard.tsx';
import { ShowMeList } from '../learn/ShowMeList.tsx';

export function LudoPath(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h3 className="path-heading">{t('learn.path.otherGame')}</h3>
      {LEADING.filter((id) => COURSE[id].record.game === 'ludo').map((id) => (
        <LessonCard key={id} id={id} picture={<GamePicture game="ludo" />} />
      ))}
      <ShowMeList title={t('lesson.list.houseRules')} topics={HOUSE_RULES} />
    </>
  );
}
