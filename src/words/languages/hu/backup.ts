import type { Texts } from '../../texts.ts';

export const backup: Texts['backup'] = {
  title: 'Őrizd meg a játszmáidat',
  kept: 'A játszmákat és a haladásodat csak ez a böngésző tárolja. Megőrzi őket, amíg nem törlöd az adatait.',
  atRisk:
    'A játszmákat és a haladásodat csak ez a böngésző tárolja, és törölheti is őket: a Safari megteszi, ha hét napig nem jársz itt. Egy fájlban biztonságban vannak, és másik eszközre is átviheted őket.',
  online: 'Az online játékokból csak a meghívó kerül a fájlba, a helyed nem. Azt így kérheted vissza: „Ez én vagyok”.',
  export: 'Biztonsági mentés mindenről',
  import: 'Visszaállítás fájlból',
  restored: 'A visszaállítás kész, a haladásoddal együtt. Új mentett játszmák: {{added}}.',
  notBackup: 'Ez a fájl nem a Földalatti biztonsági mentése, vagy sérült. Semmi sem változott.',
  newer: 'Ezt a biztonsági mentést újabb változat készítette. A visszaállításhoz frissítsd a Földalattit.',
  full: 'A böngésző tárhelye megtelt vagy le van tiltva, ezért a visszaállítás csak részben sikerült. Csinálj helyet, és próbáld újra.',
};
