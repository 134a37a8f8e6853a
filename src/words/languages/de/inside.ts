import type { Texts } from '../../texts.ts';

export const inside: Texts['inside'] = {
  cutaway: 'Schnitt',
  refusal: {
    slow: 'Steck erst einen Stift hinein: Die Zeitlupe zeigt den letzten Stift noch einmal.',
    noPush: 'Die Zeitlupe geht nur, wenn gerade ein Stift gesteckt wurde.',
  },
  dragToTurn: 'Zum Drehen ziehen',
  row: { near: 'vorne', middle: 'Mitte', far: 'hinten' },
  slow: {
    open: 'Zeitlupe',
    slider: 'Der letzte Stift in Zeitlupe',
    close: 'Fertig',
    age: {
      entering: 'kommt hinein',
      newest: 'neuester',
      middle: 'mittlerer',
      oldest: 'ältester',
      oldestNow: 'jetzt ältester',
      wasOldest: 'war der älteste',
    },
    stage: {
      before: 'Bewege den Regler, um den neuen Stift hineinzuschieben.',
      sliding: 'Der neue Stift schiebt alle anderen nach unten.',
      creeping: 'In ein Loch passen nur drei, also rutscht der älteste heraus.',
      fallen: 'Der älteste Stift ist gefallen: zuerst hinein, zuerst heraus.',
      entering: 'Der neue Stift kommt oben hinein.',
      fits: 'Es war noch Platz, also ist nichts gefallen.',
    },
  },
};
