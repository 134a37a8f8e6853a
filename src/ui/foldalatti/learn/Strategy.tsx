import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { LessonId } from '../../../lessons/topics.ts';
import { BEST_PLAY, BEST_PLAY_RESULTS } from '../../../players/foldalatti/bestPlay.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { Fold } from '../../kit/fields.tsx';
import { LessonCard } from '../../screens/learn/cards.tsx';

/** How to play well: the lessons on rules of thumb, and what best play gives in each mode. */
export function Strategy({ lessons }: { readonly lessons: readonly LessonId[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h3 className="path-heading">{t('strategy.title')}</h3>
      {lessons.map((id) => (
        <LessonCard key={id} id={id} />
      ))}
      <Fold title={t('strategy.bestPlay')}>
        <dl className="best-play">
          {BEST_PLAY_RESULTS.map((result) => (
            <div key={result}>
              <dt>
                {MODE_NAMES.filter((mode) => BEST_PLAY[mode] === result)
                  .map((mode) => t(`block.mode.${mode}.name`))
                  .join(', ')}
              </dt>
              <dd>{t(`strategy.result.${result}`)}</dd>
            </div>
          ))}
        </dl>
        <small>{t('strategy.usual')}</small>
      </Fold>
    </>
  );
}
