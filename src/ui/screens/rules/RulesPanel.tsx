import { memo, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { GameId } from '../../../rules/game.ts';
import { ShareLink } from '../../kit/ShareLink.tsx';
import { rulesAddress, slugOf } from '../../state/navigation.ts';
import type { Passage } from '../../state/rulesText.ts';
import { addressWith } from '../../state/sharing.ts';
import { Panel } from '../frame/Panel.tsx';
import { RulingTag } from './parts.tsx';
import { useUnfoldedInPrint } from './printing.ts';
import type { ReadingProps } from './reading.ts';
import { useReadingPlace } from './readingPlace.ts';

interface SectionProps extends ReadingProps {
  readonly game: GameId;
  readonly passage: Passage;
}

function Section({ reading, game, passage }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const isRead = useStore(reading.store, (state) => state.passage === passage);
  const read = (): void => reading.read(passage);
  const title = passage.title(t);
  return (
    <section
      className="passage"
      aria-label={title}
      data-section={slugOf(passage.id)}
      aria-current={isRead || undefined}
      tabIndex={-1}
      onClickCapture={read}
      onChangeCapture={read}
      onFocus={({ target }) => target.matches(':focus-visible') && read()}
    >
      <div className="passage-head">
        <h3>
          {title} {passage.aside}
        </h3>
        <ShareLink
          link={async () => addressWith(`#${rulesAddress(game, passage.id)}`)}
          copyLabel={t('guide.copy', { title })}
          className="round plain"
          isBrief
        />
      </div>
      {passage.body}
    </section>
  );
}

function Text({ reading }: ReadingProps): ReactElement {
  const { t } = useTranslation();
  const game = useStore(reading.store, (state) => state.game);
  const text = useReadingPlace(reading);
  useUnfoldedInPrint();
  return (
    <Panel label={t('page.rules')} className="rules">
      <div ref={text}>
        <p className="rules-game">{t(`page.game.${game}.name`)}</p>
        <p className="rules-legend">
          <RulingTag /> {t('guide.legend')}
        </p>
        {reading.textOf(game).chapters.map(({ title, about, passages }) => (
          <div key={title} className="chapter">
            <h2>{t(title)}</h2>
            {about && <p>{t(about)}</p>}
            {passages.map((passage) => (
              <Section key={passage.id} reading={reading} game={game} passage={passage} />
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}

/** The text. It is long, so it is not drawn again each time the frame is. */
export const RulesPanel: (props: ReadingProps) => ReactNode = memo(Text);
