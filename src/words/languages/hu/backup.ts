import type { Texts } from '../../texts.ts';

export const backup: Texts['backup'] = {
  title: 'Őrizd meg a játszmáidat',
  kept: 'A játszmákat és a haladásodat csak ez a böngésző tárolja. Megőrzi őket, amíg nem törlöd az adatait.',
  atRisk:
    'A játszmákat és a haladásodat csak ez a böngésző tárolja, és törölheti is őket: a Safari megteszi, ha hét napig nem jársz itt. Egy fájlban biztonságban vannak, és másik eszközre is átviheted őket.',
  online: 'Az online játékokból csak a meghívó kerül a fájlba, a helyed nem. Azt így kérheted vissza: „Ez én vagyok”.',
  export: 'Biztonsági mentés mindenről',
  import: 'Visszaállítás fájlból',
  restored: 'A visszaállítás kész.',
  brought: 'A fájlból átvéve: {{parts}}.',
  nothingNew: 'A mentés semmit sem változtatott.',
  added: 'Új mentett játszmák: {{added}}.',
  stays: 'Maradt úgy, ahogy ezen az eszközön választottad: {{parts}}.',
  partly: '{{part}} (részben)',
  part: {
    progress: 'haladás',
    drafts: 'vázlatok',
    classroom: 'tanterem',
    freePlay: 'a szabad játék állása',
    insideView: 'a kocka belső nézete',
    settings: 'beállítások',
    setting: '„{{name}}”',
    names: 'nevek',
    seats: 'ki játszik',
    game: 'a választott játék',
    mode: 'a Földalatti játékmenete',
    ownRules: 'saját háziszabályok',
    changedRules: 'a módosított háziszabályok',
    ruleSet: 'a Ki nevet a végén? szabályai és táblája',
  },
  tooLarge: 'Ez a fájl nagyobb 32 MB-nál, pedig egy biztonsági mentés legfeljebb ekkora lehet. Semmi sem változott.',
  tooDeep:
    'Ebben a fájlban több mint 1000 zárójel van egymásba ágyazva, pedig egy biztonsági mentésben legfeljebb ennyi lehet. Semmi sem változott.',
  notBackup: 'Ez a fájl nem a Földalatti biztonsági mentése, vagy sérült. Semmi sem változott.',
  newer: 'Ezt a biztonsági mentést újabb változat készítette. A visszaállításhoz frissítsd a Földalattit.',
  full: 'A böngésző tárhelye megtelt vagy le van tiltva, ezért a visszaállítás csak részben sikerült. Csinálj helyet, és próbáld újra.',
};
