import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteDraft, type KeptDraft, keptDrafts } from '../../../learning/editedDraft.ts';
import { parseBore } from '../../../rules/foldalatti/start.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { ConfirmButton } from '../../kit/fields.tsx';
import { closeDialog } from '../../state/navigation.ts';
import { Grid } from '../diagrams.tsx';
import { describeRules, type EditorProps } from './editor.ts';
import '../../screens/saves/saves.css';

/** Every position that has been edited, the newest first. */
export function DraftsDialog({ editor }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const [drafts, setDrafts] = useState(keptDrafts);
  const open = (draft: KeptDraft): void => {
    editor.edited.open(draft);
    closeDialog();
  };
  const remove = (draft: KeptDraft): void => {
    deleteDraft(draft);
    setDrafts(keptDrafts());
  };
  return (
    <Dialog title={t('learn.editor.drafts')} size="narrow">
      <DialogBody>
        {drafts.length === 0 && <p>{t('learn.editor.noDrafts')}</p>}
        {drafts.map((draft) => (
          <article key={JSON.stringify(draft)} className="save">
            <span className="save-picture">
              <Grid pegAt={(place) => parseBore(draft.holes[place])[0]} />
            </span>
            <div className="save-words">
              <h3>{describeRules(t, draft)}</h3>
              <p>{draft.question}</p>
            </div>
            <div className="row">
              <button type="button" className="button primary" onClick={() => open(draft)}>
                {t('learn.editor.open')}
              </button>
              <ConfirmButton
                label={t('page.saves.delete')}
                question={t('page.saves.deleteForGood')}
                onConfirm={() => remove(draft)}
              />
            </div>
          </article>
        ))}
      </DialogBody>
    </Dialog>
  );
}
