import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Topic } from '../../../lessons/topics.ts';
import { slugOf } from '../../state/navigation.ts';
import { ShowMe } from '../learn/ShowMe.tsx';

/** Sentences by their keys, as the words hold them. */
interface Rules {
  readonly title?: string;
  readonly printed?: Readonly<Record<string, string>>;
  /** How families play, which no printed rule says. */
  readonly family?: Readonly<Record<string, string>>;
  readonly rulings?: Readonly<Record<string, string>>;
}

export interface PassageProps {
  /** Its address is made from this, so it must never change. */
  readonly id: string;
  readonly rules: Rules;
  /** In place of the rules' own title. */
  readonly title?: ReactNode;
  readonly topic?: Topic;
  /** A small diagram, beside the sentences. */
  readonly picture?: ReactNode;
  /** What follows the sentences. */
  readonly children?: ReactNode;
}

export function RulingTag(): ReactElement {
  const { t } = useTranslation();
  return <span className="ruling-tag">{t('guide.ruling')}</span>;
}

/** The rules on one subject: the printed ones, and then the rulings, marked as such. */
export function Passage({ id, rules, title, topic, picture, children }: PassageProps): ReactElement {
  return (
    <section className="passage" data-section={slugOf(id)}>
      <div className="passage-head">
        <h3>{title ?? rules.title}</h3>
        {topic && <ShowMe topic={topic} />}
      </div>
      {picture && <div className="passage-picture">{picture}</div>}
      <ul>
        {Object.values({ ...rules.printed, ...rules.family }).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {Object.values(rules.rulings ?? {}).map((sentence) => (
          <li key={sentence} className="ruling">
            <RulingTag /> {sentence}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
