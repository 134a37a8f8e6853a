import type { Texts } from '../../texts.ts';

export const strategy: Texts['strategy'] = {
  title: 'Strategie',
  bestPlay: 'Wer gewinnt bei bestem Spiel?',
  result: {
    second: 'Wer als Zweiter zieht, gewinnt.',
    draw: 'Es endet unentschieden.',
    noCapture: 'Niemand kann einen Fang erzwingen, außer eine Runde beginnt in einer Ecke.',
  },
  usual: 'Das gilt mit den üblichen Optionen, wenn niemand etwas vergisst oder übersieht.',
};

export const strategyLessons = {
  rule: {
    cover: 'Steck auf einen schwarzen Stift.',
    noThird: 'Das wäre der dritte Stift in diesem Loch.',
    pair: 'In einem anderen Loch sind die oberen zwei Stifte schwarz.',
    look: 'Deck auf, wenn du damit gewinnst, und nur dann.',
    gain: 'Ein anderer Zug bringt dir unten mehr.',
    stack: 'Ein anderer Zug bringt gleich viel und geht auf einen roten Stift.',
    hasRoom: 'Das Loch ist voll. Ein anderes bringt gleich viel und hat Platz.',
    encircle: 'Ein anderer Zug kreist einen schwarzen Stift ein.',
    noCorner: 'Meide die Ecken.',
  },
  strategy: { end: 'Du gewinnst! Ohne Patzer schlägst du so die Stufe „Ordentlich“ in 9 von 10 Partien.' },
  learnCaptureStrategy: {
    name: 'Fangen mit Plan',
    about: 'Auf Schwarz stecken, nicht als Dritter, am liebsten auf Paare.',
    cover: 'Erste Regel: Steck auf einen schwarzen Stift, auch wenn woanders ein Fang lockt.',
    noThird: 'Zweite Regel: Meide davon jedes Loch, in dem dein Stift der dritte wäre.',
    pair: 'Dritte Regel: Nimm vom Rest ein Loch, dessen obere zwei Stifte schwarz sind.',
    all: 'Die Gefangenen kommen dann von selbst. Nutze alle drei Regeln.',
  },
  learnMajorityStrategy: {
    name: 'Mehrheit mit Plan',
    about: 'Unten zulegen, auf Rot stecken, wo Platz ist, in Führung aufdecken.',
    gain: 'Leg unten möglichst viel zu. Wird dort aus Schwarz Rot, zählt das doppelt.',
    stack: 'Bringen mehrere Züge gleich viel, steck auf deine eigene Farbe.',
    hasRoom: 'Hier bringt kein Zug etwas. Nimm von deinen Löchern eines, das nicht voll ist.',
    look: 'Vor allem: Deck auf, sobald du führst, und nur dann. Führst du?',
  },
  learnPatternBelowStrategy: {
    name: 'Dreierreihe mit Plan',
    about: 'Unten zulegen, auf Schwarz stecken, mit einer Reihe aufdecken.',
    gain: 'Leg unten möglichst viel zu. Wird dort aus Schwarz Rot, zählt das doppelt.',
    cover: 'Bringen mehrere Züge gleich viel, steck auf einen schwarzen Stift.',
    all: 'Leg weiter zu, dann kommt die Reihe von selbst. Welcher Zug bringt jetzt etwas?',
    look: 'Vor allem: Deck auf, sobald du unten eine Reihe hast, und nur dann.',
  },
  learnEncircleStrategy: {
    name: 'Einkreisen mit Plan',
    about: 'Einkreisen, wenn es geht, Ecken meiden, auf Schwarz stecken.',
    cover: 'Steck auf einen schwarzen Stift: Schwarz darf das Loch nicht gleich zurückholen.',
    noCorner: 'Aber meide die Ecken: Dort sperren dich zwei Stifte ein. Steck wieder auf Schwarz.',
    encircle: 'Vor allem: Kreise ein, wenn du kannst, auch aus einer Ecke.',
  },
};
