import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Solution } from '../../../players/thinking.ts';
import { recordOfDraft } from '../../../puzzles/draft.ts';
import { LONGEST_QUESTION, makePuzzleHash } from '../../../puzzles/link.ts';
import { opponentOf } from '../../../rules/foldalatti/bores.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { Choice } from '../../controls/Choice.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { Dialog, DialogBody } from '../../dialogs/Dialog.tsx';
import { startGame } from '../../games/openGame.ts';
import { visitWhenLoaded } from '../../learn/visitWhenLoaded.ts';
import { addressWith } from '../../sharing/sharing.ts';
import { LEVEL_NUMBERS, levelName } from '../learn/levelName.ts';
import { useDraft } from './editedDraft.ts';
import { describeVerdict } from './verdict.ts';

/** The person has the side that moves first. */
export function PlayItDialog(): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const [level, setLevel] = useState(0);
  const [view, setView] = useState<'open' | 'memory'>('open');
  const { solo } = MODES[draft.mode];
  const seats = level > 0 && !solo ? { seats: { [opponentOf(draft.first)]: { level } } } : {};
  const computers = LEVEL_NUMBERS.map((value) => ({ value, label: levelName(t, value, draft.mode) }));
  return (
    <Dialog title={t('learn.editor.playTitle')} size="narrow">
      <DialogBody>
        {!solo && (
          <Choice
            legend={t('learn.editor.opponent')}
            options={[{ value: 0, label: t('page.chooser.person') }, ...computers]}
            value={level}
            onChange={setLevel}
          />
        )}
        <Choice
          legend={t('block.chooser.view')}
          options={(['open', 'memory'] as const).map((value) => ({ value, label: t(`block.chooser.${value}`) }))}
          value={view}
          onChange={setView}
        />
        <button
          type="button"
          className="button primary"
          onClick={() => startGame({ ...recordOfDraft(draft), view, ...seats })}
        >
          {t('page.chooser.start')}
        </button>
      </DialogBody>
    </Dialog>
  );
}

export function PuzzleDialog({ solution }: { readonly solution: Solution }): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const { question } = draft;
  const sent = { record: recordOfDraft(draft), question };
  const tryIt = (): void =>
    visitWhenLoaded(async () => (await import('../puzzle/sentPuzzles.ts')).driverForSent(sent, solution));
  return (
    <Dialog title={t('learn.editor.puzzle')} size="narrow">
      <DialogBody>
        <p>{`${describeVerdict(t, draft, { solution })} ${t('learn.editor.answers', { count: solution.answers.length })}`}</p>
        <label className="field">
          {t('learn.editor.question')}
          <input
            type="text"
            maxLength={LONGEST_QUESTION}
            value={question}
            onChange={({ target }) => useDraft.setState({ question: target.value })}
          />
        </label>
        <ShareLink
          key={question}
          className="button primary"
          copyLabel={t('learn.editor.copyLink')}
          link={async () => addressWith(await makePuzzleHash(sent))}
        />
        <button type="button" className="button" onClick={tryIt}>
          {t('learn.editor.tryIt')}
        </button>
      </DialogBody>
    </Dialog>
  );
}
