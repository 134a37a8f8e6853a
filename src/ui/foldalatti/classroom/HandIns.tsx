// The part of a set's page in which the teacher collects.
import { Download, Inbox } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { collect, type PupilRow, type Receipt } from '../../../classroom/collecting.ts';
import { makeCsv } from '../../../classroom/csv.ts';
import { handInsIn, MOST_PASTED } from '../../../classroom/handIn.ts';
import { idOfSet } from '../../../classroom/taskSet.ts';
import { notify } from '../../kit/notices.tsx';
import { download, localDate } from '../../state/sharing.ts';
import type { SetProps } from './parts.tsx';
import { ResultsTable } from './ResultsTable.tsx';
import { describeRefused, describeTaken, tableOf } from './words.ts';

interface ReceiptsProps extends SetProps {
  readonly receipts: readonly Receipt[];
}

function Receipts({ set, receipts }: ReceiptsProps): ReactElement {
  const { t } = useTranslation();
  const refused = receipts.filter((receipt) => 'number' in receipt).sort((one, other) => one.number - other.number);
  return (
    <div className="receipts" aria-live="polite">
      {describeTaken(t, receipts, (other) => idOfSet(other) === idOfSet(set)).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {refused.length > 0 && (
        <div role="alert" className="warning">
          {refused.map((receipt) => (
            <p key={receipt.number}>{describeRefused(t, receipt, false)}</p>
          ))}
        </div>
      )}
    </div>
  );
}

/** Null, with a notice, for a text that is too long or holds no link. */
function collectFrom(text: string): Receipt[] | null {
  const links = handInsIn(text);
  if (!links?.length) {
    notify({ kind: 'error', text: (t) => t(`classroom.collect.${links ? 'none' : 'tooMuch'}`, MOST_PASTED) });
    return null;
  }
  notify(null);
  return collect(links);
}

/** `receipts` are those of the link that led here. */
export function HandIns({ set, rows, receipts }: ReceiptsProps & { readonly rows: readonly PupilRow[] }): ReactElement {
  const { t } = useTranslation();
  const [pasted, setPasted] = useState<readonly Receipt[] | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);

  function take(): void {
    const taken = collectFrom(field.current?.value ?? '');
    setPasted(taken ?? []);
    // A text with a bad link stays, for the teacher to look for it.
    if (field.current && taken?.every((receipt) => receipt.set)) {
      field.current.value = '';
    }
  }

  const fileName = `${set.title.replace(/[^\p{L}\p{N}]+/gu, '-')}-${localDate()}`.replace(/^-+/, '');
  return (
    <>
      <h3>{t('classroom.collect.title')}</h3>
      {!pasted && <Receipts set={set} receipts={receipts} />}
      <div className="collect">
        <label className="field">
          {t('classroom.collect.how')}
          <textarea ref={field} rows={2} spellCheck={false} />
        </label>
        <button type="button" className="button" onClick={take}>
          <Inbox aria-hidden />
          {t('classroom.collect.take')}
        </button>
      </div>
      <Receipts set={set} receipts={pasted ?? []} />
      {rows.length > 0 && (
        <>
          <ResultsTable set={set} rows={rows} />
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={() => download(fileName, makeCsv(tableOf(t, set, rows)), 'csv')}
            >
              <Download aria-hidden />
              {t('classroom.table.save')}
            </button>
          </div>
        </>
      )}
      <small>{t('classroom.noExam')}</small>
    </>
  );
}
