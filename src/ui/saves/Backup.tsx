import { Download, FolderOpen } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { makeBackup } from '../../device/backup.ts';
import { askToKeepStorage } from '../../device/persistence.ts';
import { restoreFile } from '../sharing/restoreFile.ts';
import { download, localDate } from '../sharing/sharing.ts';

/** Says how safe the browser's storage is, and carries all of it to a file and back. */
export function Backup(): ReactElement {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);
  const [isKept, setKept] = useState(false);
  useEffect(() => void askToKeepStorage().then(setKept), []);
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    await (file && restoreFile(file));
    input.value = '';
  };
  return (
    <section className="stack">
      <h3>{t('backup.title')}</h3>
      <small>{t(isKept ? 'backup.kept' : 'backup.atRisk')}</small>
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => download(`foldalatti-backup-${localDate()}`, makeBackup())}
        >
          <Download aria-hidden />
          {t('backup.export')}
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          <FolderOpen aria-hidden />
          {t('backup.import')}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => restore(event.target)} />
      </div>
    </section>
  );
}
