import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Topic } from '../../lessons/topics.ts';
import { Fold } from '../controls/Fold.tsx';
import { lessonName } from '../games/lessonName.ts';
import { DoneMark } from './PathCard.tsx';
import { useProgress } from './progress.ts';
import { ShowMe } from './ShowMe.tsx';

export function ShowMeList(props: { readonly title: string; readonly topics: readonly Topic[] }): ReactElement {
  const { t } = useTranslation();
  const done = useProgress((progress) => progress.done);
  return (
    <Fold title={props.title}>
      <ul className="lesson-topics">
        {props.topics.map((topic) => (
          <li key={topic}>
            <span>{lessonName(t, topic)}</span>
            {done.includes(topic) && <DoneMark />}
            <ShowMe topic={topic} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
