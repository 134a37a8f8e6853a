import type { Texts } from '../../texts.ts';

export const inside: Texts['inside'] = {
  cutaway: 'Metszet',
  refusal: {
    slow: 'Előbb nyomj be egy szeget: ez az utolsó benyomást mutatja meg újra, lassítva.',
    noPush: 'Lassítani csak közvetlenül egy benyomás után lehet.',
  },
  dragToTurn: 'Húzással forgathatod',
  row: { near: 'elülső sor', middle: 'középső sor', far: 'hátsó sor' },
  slow: {
    open: 'Lassan',
    slider: 'Az utolsó benyomás lassítva',
    close: 'Kész',
    age: {
      entering: 'most megy be',
      newest: 'legújabb',
      middle: 'középső',
      oldest: 'legrégebbi',
      oldestNow: 'most ez a legrégebbi',
      wasOldest: 'ez volt a legrégebbi',
    },
    stage: {
      before: 'Húzd a csúszkát, és bemegy az új szeg!',
      sliding: 'Az új szeg lejjebb tolja az egész oszlopot.',
      creeping: 'Egy lyukba csak három fér, ezért a legrégebbi kibújik.',
      fallen: 'A legrégebbi szeg esett ki: ami elsőként ment be, elsőként jön ki.',
      entering: 'Az új szeg felül megy be.',
      fits: 'Volt még hely, ezért semmi sem esett ki.',
    },
  },
};
