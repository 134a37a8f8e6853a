import { MOST_BACKUP_BYTES, restoreBackup } from '../../../device/backup.ts';
import { readRecordFile } from '../../../rules/record/file.ts';
import { MOST_BYTES } from '../../../rules/record/record.ts';
import { describeRestored } from '../../../words/describeRestored.ts';
import { isolate } from '../../../words/isolate.ts';
import { notify, reportProblem } from '../../kit/notices.tsx';
import { loadTextsApart } from '../../state/language.ts';
import { loadOrReport } from '../../state/lazyParts.ts';
import { takeUpRecord } from '../play/openGame.ts';

function reportUnreadable({ name }: File): void {
  notify({ kind: 'error', text: (t) => t('page.notice.unreadable', { name: isolate(name) }) });
}

export async function restoreFile(file: File): Promise<void> {
  if ((await loadOrReport(loadTextsApart('backup'))) === null) {
    return;
  }
  try {
    const restored = restoreBackup(new Uint8Array(await file.slice(0, MOST_BACKUP_BYTES + 1).arrayBuffer()));
    notify(
      restored.ok
        ? { kind: 'news', text: (t) => describeRestored(t, restored.value) }
        : { kind: 'error', text: (t) => t(`backup.${restored.error}`) },
    );
  } catch {
    reportUnreadable(file);
  }
}

/** Opens a game's file, or restores a backup. */
export async function openFile(file: File): Promise<void> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await file.slice(0, MOST_BYTES + 1).arrayBuffer();
    const record = readRecordFile(new Uint8Array(bytes));
    if (record.ok) {
      await takeUpRecord(record.value);
    } else if (new TextDecoder().decode(bytes.slice(0, 64)).includes('"foldalattiBackup"')) {
      await restoreFile(file);
    } else {
      reportProblem(record.error);
    }
  } catch {
    reportUnreadable(file);
  }
}
