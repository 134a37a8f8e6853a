import type { Texts } from '../../texts.ts';

export const luck: Texts['luck'] = {
  even: 'Az esélyek alig változtak.',
  verdict: {
    won: {
      dice: 'Inkább szerencse: {{names, list}} esélyén a dobások többet javítottak, mint a döntések.',
      choice: 'Inkább tudás: {{names, list}} esélyén a döntések többet javítottak, mint a dobások.',
    },
    open: {
      dice: 'Eddig {{names, list}} esélyén a dobások többet javítottak, mint a döntések.',
      choice: 'Eddig {{names, list}} esélyén a döntések többet javítottak, mint a dobások.',
    },
    resigned: {
      dice: 'A feladásig {{names, list}} esélyén a dobások többet javítottak, mint a döntések.',
      choice: 'A feladásig {{names, list}} esélyén a döntések többet javítottak, mint a dobások.',
    },
  },
  luckyRoll: {
    title: 'A legszerencsésebb dobás',
    story: '{{name}} dobott a legszerencsésebben ({{number}}. lépés): {{before}}% helyett {{after}}%.',
    cost: '{{name}} esélye nőtt: {{before}}% helyett {{after}}%.',
  },
  costlyChoice: {
    title: 'Drága döntés',
    story: '{{name}} döntése volt a legdrágább ({{number}}. lépés): {{before}}% helyett {{after}}%.',
    cost: '{{name}} esélye csökkent: {{before}}% helyett {{after}}%.',
  },
  noMistake: 'Egyik döntés sem volt egyértelmű hiba.',
  allows: {
    capture: 'Ütni lehetett vele.',
    enter: 'Indulni lehetett vele.',
    house: 'Be lehetett érni vele.',
    blockade: 'Blokádot lehetett állítani vele.',
  },
  riskier: 'Így nagyobb a kiütés kockázata.',
  better: 'Jobb: {{move}}.',
  does: {
    capture: 'Ez kiütés.',
    house: 'Így beér a házba.',
    blockade: 'Ez blokád.',
  },
};
