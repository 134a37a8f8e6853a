export const backup = {
  title: 'Keep your games safe',
  kept: 'Games and progress are stored in this browser only. It has agreed to keep them until you clear its data.',
  atRisk:
    'Games and progress are stored in this browser only, and it may clear them: Safari does after seven days without a visit. A file keeps them safe, and takes them to another device.',
  online: 'Of an online game the file keeps the invitation, and not your seat. Ask for that with “That’s me”.',
  export: 'Back up everything',
  import: 'Restore a backup',
  restored: 'The backup is restored, with its progress. New saved games: {{added}}.',
  notBackup: 'This file is not a backup of Földalatti, or it is damaged. Nothing was changed.',
  newer: 'This backup was made by a newer version. Update Földalatti to restore it.',
  full: 'The browser’s storage is full or blocked, so only part of the backup was restored. Make room, and try again.',
} as const;
