import { MOST_BACKUP_BYTES, restoreBackup } from '../../device/backup.ts';
import { isolate } from '../../words/isolate.ts';
import { notify } from '../messages/notices.ts';

export async function restoreFile(file: File): Promise<void> {
  try {
    const restored = restoreBackup(new Uint8Array(await file.slice(0, MOST_BACKUP_BYTES).arrayBuffer()));
    notify(
      restored.ok
        ? { kind: 'news', text: (t) => t('backup.restored', { added: restored.value }) }
        : { kind: 'error', text: (t) => t(`backup.${restored.error}`) },
    );
  } catch {
    notify({ kind: 'error', text: (t) => t('page.notice.unreadable', { name: isolate(file.name) }) });
  }
}
