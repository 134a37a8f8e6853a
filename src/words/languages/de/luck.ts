import type { Texts } from '../../texts.ts';

export const luck: Texts['luck'] = {
  even: 'Die Chancen haben sich kaum verändert.',
  verdict: {
    won: {
      dice: 'Eher Glück: Die Würfel taten mehr für {{names, list}} als die Entscheidungen.',
      choice: 'Eher Können: Die Entscheidungen taten mehr für {{names, list}} als die Würfel.',
    },
    open: {
      dice: 'Bisher taten die Würfel mehr für {{names, list}} als die Entscheidungen.',
      choice: 'Bisher taten die Entscheidungen mehr für {{names, list}} als die Würfel.',
    },
    resigned: {
      dice: 'Bis zur Aufgabe taten die Würfel mehr für {{names, list}} als die Entscheidungen.',
      choice: 'Bis zur Aufgabe taten die Entscheidungen mehr für {{names, list}} als die Würfel.',
    },
  },
  luckyRoll: {
    title: 'Glücklichster Wurf',
    story: '{{name}} hatte in Zug {{number}} den glücklichsten Wurf: von {{before}} % auf {{after}} %.',
    cost: 'Die Chance für {{name}} stieg von {{before}} % auf {{after}} %.',
  },
  costlyChoice: {
    title: 'Teure Entscheidung',
    story: '{{name}} traf in Zug {{number}} die teuerste Entscheidung: von {{before}} % auf {{after}} %.',
    cost: 'Die Chance für {{name}} fiel von {{before}} % auf {{after}} %.',
  },
  noMistake: 'Keine Entscheidung war ein klarer Fehler.',
  allows: {
    capture: 'Damit konnte eine Figur schlagen.',
    enter: 'Damit konnte eine Figur starten.',
    house: 'Damit konnte eine Figur ins Ziel.',
    blockade: 'Damit war eine Sperre möglich.',
  },
  riskier: 'So kann mehr geschlagen werden.',
  better: 'Besser: {{move}}.',
  does: {
    capture: 'Das schlägt.',
    house: 'Das führt ins Ziel.',
    blockade: 'Das bildet eine Sperre.',
  },
};
