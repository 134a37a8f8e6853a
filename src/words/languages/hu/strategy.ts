import type { Texts } from '../../texts.ts';

export const strategy: Texts['strategy'] = {
  title: 'Stratégia',
  bestPlay: 'Ki nyer hibátlan játékkal?',
  result: {
    second: 'A második játékos nyer.',
    draw: 'Döntetlen.',
    noCapture: 'Senki sem tud foglyot kikényszeríteni, hacsak a kör nem sarokban kezdődik.',
  },
  usual: 'Ez a szokásos beállításokkal igaz, ha senki sem felejt és nem hibázik.',
};

export const strategyLessons = {
  rule: {
    cover: 'Fekete szegre tegyél!',
    noThird: 'Ez lenne a harmadik szeg abban a lyukban.',
    pair: 'Egy másik lyukban két fekete szeg van felül.',
    look: 'Akkor nézd meg, ha azzal nyersz, és csak akkor!',
    gain: 'Egy másik lépéssel többet javítasz alul.',
    stack: 'Egy másik lépés ugyanennyit javít, és piros szegre kerül.',
    hasRoom: 'Ez a lyuk tele van. Egy másik ugyanennyit ér, és van benne hely.',
    encircle: 'Egy másik lépéssel bekerítesz egy fekete szeget.',
    noCorner: 'Kerüld a sarkokat!',
  },
  strategy: { end: 'Nyertél! Ha nem tévesztesz, így tízből kilencszer megvered a Jó szintű gépet.' },
  learnCaptureStrategy: {
    name: 'Elfogás okosan',
    about: 'Tégy feketére, ne harmadiknak, inkább fekete párra!',
    cover: 'Első szabály: fekete szegre tegyél, akkor is, ha máshol foglyot ejthetnél!',
    noThird: 'Második szabály: ezek közül kerüld azt a lyukat, ahol a szeged a harmadik lenne!',
    pair: 'Harmadik szabály: a többiből azt válaszd, ahol két fekete szeg van felül!',
    all: 'A foglyok így maguktól jönnek. Használd mindhárom szabályt!',
  },
  learnMajorityStrategy: {
    name: 'Többség okosan',
    about: 'Javíts alul, tégy pirosra, ahol van hely, és ha vezetsz, nézd meg!',
    gain: 'Javíts alul a legtöbbet! Ha ott feketéből piros lesz, az duplán számít.',
    stack: 'Ha több lépés is ugyanannyit javít, a saját színedre tegyél!',
    hasRoom: 'Itt semmi sem javít. A saját lyukaid közül azt válaszd, amelyik nincs tele!',
    look: 'A legfontosabb: amint vezetsz, nézd meg, de csak akkor! Most vezetsz?',
  },
  learnPatternBelowStrategy: {
    name: 'Hármas sor okosan',
    about: 'Javíts alul, tégy feketére, és ha megvan a sor, nézd meg!',
    gain: 'Javíts alul a legtöbbet! Ha ott feketéből piros lesz, az duplán számít.',
    cover: 'Ha több lépés is ugyanannyit javít, fekete szegre tegyél!',
    all: 'Javíts tovább, és a sor magától összejön. Most melyik lépés javít?',
    look: 'A legfontosabb: amint megvan alul a sorod, nézd meg, de csak akkor!',
  },
  learnEncircleStrategy: {
    name: 'Bekerítés okosan',
    about: 'Keríts be, ha tudsz, kerüld a sarkokat, tégy feketére!',
    cover: 'Fekete szegre tegyél: azt a lyukat a fekete nem veheti rögtön vissza.',
    noCorner: 'De kerüld a sarkokat, mert ott két szeg is bezár. Tégy megint feketére!',
    encircle: 'A legfontosabb: keríts be, ha tudsz, akár a sarokból is!',
  },
};
