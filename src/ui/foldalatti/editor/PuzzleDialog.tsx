import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { solveInWorker } from '../../../device/think.ts';
import { describeTask } from '../../../learning/challenges.ts';
import { MOST_TURNS } from '../../../players/foldalatti/forced.ts';
import type { Solution } from '../../../players/thinking.ts';
import { recordOfDraft } from '../../../puzzles/draft.ts';
import { LONGEST_QUESTION, makePuzzleHash } from '../../../puzzles/link.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { ShareLink } from '../../kit/ShareLink.tsx';
import { openScreen } from '../../state/lazyParts.ts';
import { addressWith } from '../../state/sharing.ts';
import { describeFault, type EditorProps, useDraft } from './editor.ts';

function PuzzleFields({ editor, solution }: EditorProps & { readonly solution: Solution }): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft(editor);
  const { question, mode, first } = draft;
  const sent = { record: recordOfDraft(draft), question };
  const tryIt = (): void =>
    void openScreen(import('../learn/puzzles.ts').then(({ sentPuzzle }) => sentPuzzle(sent, solution)));
  return (
    <>
      <p>
        {describeTask(t, mode, first, solution.within)} {t('learn.editor.answers', { count: solution.answers.length })}
      </p>
      <label className="field">
        {t('learn.editor.question')}
        <input
          type="text"
          maxLength={LONGEST_QUESTION}
          value={question}
          onChange={({ target }) => editor.edited.ask(target.value)}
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
    </>
  );
}

/** Proves that the draft is a puzzle, and then sends it. */
export function PuzzleDialog({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const [found, setFound] = useState<Solution | 'thinking' | 'none' | 'failed'>('thinking');
  const fault = describeFault(t, editor.edited.draft, 'puzzle');
  useEffect(() => {
    const asking = new AbortController();
    if (!fault) {
      solveInWorker(recordOfDraft(editor.edited.draft), asking.signal).then(
        (solution) => setFound(solution ?? 'none'),
        () => asking.signal.aborted || setFound('failed'),
      );
    }
    return () => asking.abort();
  }, [editor, fault]);
  const words = {
    thinking: t('analysis.thinking'),
    none: t('learn.puzzle.unsolvable', { most: MOST_TURNS }),
    failed: t('page.notice.stalled'),
  };
  return (
    <Dialog title={t('learn.editor.puzzle')} size="narrow">
      <DialogBody>
        {typeof found === 'string' ? (
          <p aria-live="polite">{fault ?? words[found]}</p>
        ) : (
          <PuzzleFields editor={editor} solution={found} />
        )}
      </DialogBody>
    </Dialog>
  );
}
