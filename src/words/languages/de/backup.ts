import type { Texts } from '../../texts.ts';

export const backup: Texts['backup'] = {
  title: 'Sichere deine Partien',
  kept: 'Partien und Fortschritt liegen nur in diesem Browser. Er behält sie, bis du seine Daten löschst.',
  atRisk:
    'Partien und Fortschritt liegen nur in diesem Browser, und er kann sie löschen: Safari tut das nach sieben Tagen ohne Besuch. In einer Datei sind sie sicher und kommen auch auf ein anderes Gerät.',
  online:
    'Von einer Online-Partie sichert die Datei die Einladung, nicht deinen Platz. Um den bittest du mit „Das bin ich“.',
  export: 'Alles sichern',
  import: 'Sicherung laden',
  restored: 'Die Sicherung ist geladen.',
  brought: 'Daraus übernommen: {{parts}}.',
  nothingNew: 'Die Sicherung hat nichts geändert.',
  added: 'Neue gespeicherte Partien: {{added}}.',
  stays: 'Von diesem Gerät beibehalten: {{parts}}.',
  partly: '{{part}} (zum Teil)',
  part: {
    progress: 'Fortschritt',
    drafts: 'Entwürfe',
    classroom: 'das Klassenzimmer',
    freePlay: 'die Stifte im freien Spiel',
    insideView: 'der Blick in den Block',
    settings: 'Einstellungen',
    setting: '„{{name}}“',
    names: 'Namen',
    seats: 'wer mitspielt',
    game: 'das gewählte Spiel',
    mode: 'die Spielart von Földalatti',
    ownRules: 'eure eigenen Hausregeln',
    changedRules: 'die geänderten Hausregeln',
    ruleSet: 'Regelsatz und Brett von Ludo',
  },
  tooLarge: 'Diese Datei ist größer als 32 MB, die Grenze für eine Sicherung. Nichts wurde geändert.',
  tooDeep:
    'In dieser Datei sind Klammern mehr als 1.000 Ebenen tief verschachtelt, die Grenze für eine Sicherung. Nichts wurde geändert.',
  notBackup: 'Diese Datei ist keine Sicherung von Földalatti, oder sie ist beschädigt. Nichts wurde geändert.',
  newer: 'Diese Sicherung stammt von einer neueren Version. Aktualisiere Földalatti, um sie zu laden.',
  full: 'Der Speicher des Browsers ist voll oder gesperrt, darum wurde nur ein Teil der Sicherung geladen. Schaff Platz und versuch es noch einmal.',
};
