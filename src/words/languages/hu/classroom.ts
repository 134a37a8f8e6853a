import type { Texts } from '../../texts.ts';

export const classroom: Texts['classroom'] = {
  tasks_one: 'Egy feladat',
  tasks_other: '{{count}} feladat',
  handIns_one: 'egy beadott munka',
  handIns_other: '{{count}} beadott munka',
  tries_one: 'egy próbálkozás',
  tries_other: '{{count}} próbálkozás',
  hints_one: 'egy tipp',
  hints_other: '{{count}} tipp',
  progress: 'Kész: {{solved}}/{{total}}',
  mark: { solved: 'Megoldva', wrong: 'Még nem jó', begun: 'Elkezdve', untried: 'Nem próbálta' },
  task: {
    lesson: 'Lecke: {{name}}',
    listed: '{{mode}}, {{number}}. feladvány',
    number: '{{number}}. feladat',
    numberOf: 'Feladat: {{number}}/{{total}}',
  },
  noName: 'névtelen',
  remove: 'Törlés: {{name}}',
  noExam: 'A beadott munka lemásolható, és az oldal bárkinek megmutatja a megoldást. Ez gyakorlás, nem dolgozat.',
  noCode: 'Ez a link túl hosszú a QR-kódhoz. Küldd el üzenetben!',
  noPuzzle: 'Ez a feladat nem annyi lépésben oldható meg, amennyit a linkje állít.',
  unstored:
    'A böngésző tárhelye megtelt vagy le van tiltva, ezért amit itt csinálsz, csak az oldal bezárásáig marad meg.',
  badSet: {
    damaged: 'Ennek a feladatsornak a linkje csonka vagy sérült. Kérd el újra!',
    tooLong: 'Ez a link túl hosszú: egy feladatsoré legfeljebb {{longest, number}} karakter.',
    newer: 'Ez a feladatsor újabb változattal készült. A megnyitásához frissítsd a Földalattit!',
  },
  home: {
    given: 'A te feladataid',
    teachers: 'Tanároknak',
    newAbout: 'Válassz leckéket és feladványokat, add ki őket egy linken, és nézd meg, ki mit oldott meg.',
    planAbout: 'Egy tanóra, kész feladatsorral és matematikai kérdésekkel.',
    workshop: 'A műhelybe',
    build: 'Készítsd el magad',
    buildAbout: 'Fúrósablon, rajz, alkatrészjegyzék és játékszabály.',
    private:
      'Nincs regisztráció. A feladatsorok és a munkák linkekben utaznak. Ez a böngésző őrzi őket, és a biztonsági másolata, amelyet a mentett játszmáknál találsz.',
  },
  make: {
    title: 'Új feladatsor',
    name: 'Cím',
    length: 'Hossz',
    pick: 'Válassz, a könnyűtől a nehézig',
    count: 'Vagy kérj ennyit',
    draw: 'Sorsolj',
    fewer: 'Ilyen hosszúból már nincs ennyi. Hozzáadva: {{left}}.',
    lessons: 'Leckék',
    own: 'Saját feladványok',
    ownAbout:
      'Rakj fel egy állást a szerkesztőben, és nyomd meg a Kész gombot! Itt megjelenik, és beteheted a feladatsorba.',
    toEditor: 'Szerkesztő megnyitása',
    add: 'Kérem',
    inSet: 'A feladatsorban',
    up: 'Feljebb: {{name}}',
    chosen_one: 'Egy feladat kiválasztva',
    chosen_other: '{{count}} feladat kiválasztva',
    done: 'Link készítése',
    noTasks: 'Válassz legalább egy leckét vagy feladványt!',
    noTitle: 'Előbb adj címet a feladatsornak!',
    sameTitle: 'Már van ilyen című feladatsorod. Adj ennek saját címet!',
    tooMany: 'Egy feladatsorba legfeljebb {{most}} feladat fér, ezért a többi kimaradt.',
    tooLong: 'Így a feladatsor már nem férne el egy linkben. Előbb vegyél ki egy saját feladványt!',
  },
  set: {
    give: 'Add ki az osztálynak',
    link: 'A feladatsor linkje',
    about: 'Küldd el a linket, vagy olvastasd be a kódot! Mindig ugyanezeket a feladatokat jelenti.',
    local: 'Ez a cím csak ezen a gépen működik. Olyan címen nyisd meg az oldalt, amelyet a diákjaid is elérnek!',
    project: 'Kivetítés',
    try: 'Kipróbálom diákként',
    copy: 'Másolat szerkesztése',
    copyAnyway: 'Mégis a másolatot szerkesztem',
    copyWarning: 'A megkezdett új feladatsorod helyére kerül.',
    deleteHandIn: 'Végleges törlés: {{name}}',
    delete: 'Feladatsor törlése',
    deleteWarning: 'A beadott munkák is törlődnek. Az elküldött linkek továbbra is működnek.',
    notHere:
      'Ez a cím egy olyan feladatsor tanári oldala, amely nincs meg ebben a böngészőben. A diákoknak a feladatsor linkje kell.',
  },
  pupil: {
    name: 'A neved',
    next: 'Következő feladat',
    handIn: 'Beadom',
    needsName: 'Írd be a neved, és itt megjelenik a linked.',
    send: 'Küldd el ezt a linket a tanárodnak, vagy mutasd meg neki a kódot! Folytathatod, és később újra beadhatod.',
    link: 'A munkád linkje',
    holds:
      'Benne van a neved, egy véletlen azonosító ({{id}}), és feladatonként az utolsó lépéseid, a próbálkozások és a tippek száma.',
    ownLink: 'Ez a munka ezen az eszközön készült. Küldd el a linkjét a tanárodnak!',
    rename: 'Kijavítom a nevem',
    who: 'Ki következik?',
    another: 'Én más vagyok',
    deleteWarning: 'Mindenki munkája törlődik, aki ezen az eszközön dolgozott rajta.',
  },
  collect: {
    title: 'Beadott munkák',
    how: 'Nyisd meg a diákok linkjeit ebben a böngészőben, vagy illessz be ide egy egész beszélgetést vagy levelet.',
    take: 'Beszedem',
    none: 'Ebben a szövegben nincs beadott munka. A linkjében ez szerepel: „#handin=”.',
    tooMuch:
      'Ez egyszerre túl sok. Legfeljebb {{characters, number}} karaktert és {{links, number}} linket illessz be!',
  },
  receipt: {
    new: 'Új: {{names}}.',
    later: 'Későbbi munka került a korábbi helyére: {{names}}.',
    known: 'Már megvolt: {{names}}.',
    older: 'Kimaradt, mert már van későbbi: {{names}}.',
    otherSet: 'Másik feladatsorhoz tartozik („{{title}}”), és oda került: {{names}}.',
    knownAs: '{{name}} (ugyanaz az azonosító, mint {{other}})',
    whose: 'Beadott munka ({{name}}):',
    which: '{{number}}. link ({{name}}):',
  },
  refused: {
    damaged: 'csonka vagy sérült. Kérd el újra!',
    tooLong: 'túl hosszú. Egy munka legfeljebb {{longest, number}} karakter.',
    newer: 'újabb változattal készült. Az elolvasásához frissítsd a Földalattit!',
    illegal: 'sérült, mert a lépései szabálytalanok. Kérd el újra!',
    unknownSet:
      'másik feladatsorhoz tartozik, amely nincs meg ebben a böngészőben. Nyisd meg itt annak a linkjét, aztán újra ezt!',
    full: 'egy feladatsorhoz legfeljebb {{most}} diák tartozhat. Előbb törölj néhányat!',
  },
  table: {
    title: 'Diákok és feladatok',
    pupil: 'Diák',
    solved: 'Megoldva',
    tries: 'Próbálkozás',
    hints: 'Tipp',
    triesOf: 'Próbálkozás, {{number}}. feladat',
    hintsOf: 'Tipp, {{number}}. feladat',
    about:
      'A keretes mezőt megnyomva az elemzőasztalon látod a lépéseket. Leckében minden rossz válasz újabb próbálkozás, a kihagyott lépés pedig tipp, és pótolni kell.',
    save: 'Táblázat mentése (CSV)',
  },
  paper: {
    title: 'Feladatlap és megoldókulcs',
    name: 'Név:',
    asked:
      'A megnevezett szín lép először, aztán felváltva lépnek. Csak az ő lépései számítanak, és bármilyen védekezés ellen nyernie kell. Írd le annak a lyuknak a számát, amellyel kezd!',
    rules: {
      encircle:
        'Az egyszínű felső szegek, ha oldalszomszédok, egy csoportot alkotnak; a magányos szeg is csoport. Ha a lépésed után az ellenfél egy csoportjának nincs üres oldalszomszédja, a felső szegei a foglyaid, és a kockát kiürítjük. {{captives}} fogoly nyer. Abba a lyukba nem tehetsz, amelyet az ellenfeled épp most használt.',
      solitaire: 'Egyedül játszol, mindkét színnel, és megnézéssel fejezed be. Az első szeg színét is írd le!',
    },
    reading:
      'Minden ábra a kocka kilenc lyukát mutatja kettéfűrészelve, legfelül a hátsó sorral. A szeg felülről megy be, és lejjebb tolja a többit. Egy lyukba három fér, így a negyedik kitolja a legalsót. Alul csak a teli lyuk legalsó szege látszik. Aki nem tud lépni, passzol.',
    look: 'Egyes játékmenetekben benyomás helyett „megnézést” is léphetsz: ez felfedi a kocka alját, és csak ekkor nyerhet bármelyik fél.',
    goal: {
      same: 'Minden lyukban ugyanaz a szín legyen alul, mint felül.',
      mirror: 'Az alja a tetejét mutassa, a bal és a jobb oldalt felcserélve.',
      picture: 'Ez kell alulra. Piros: {{red}}. Fekete: {{black}}.',
    },
    shapes: 'Nyerő lyukak: {{shapes}}',
    first: 'Első lépés:',
    onScreen: 'Ezt a képernyőn csináld meg!',
    withKey: 'Megoldókulccsal',
    key: 'Megoldókulcs: {{title}}',
    keyAbout:
      'Minden jó első lépés félkövér. Alatta az elsőhöz tartozó ötlet és lépéssor áll, a leghosszabb védekezés ellen.',
  },
  plan: {
    title: 'Óraterv',
    heading: 'Elsőnek be, elsőnek ki: {{minutes}} perces óra',
    aim: 'A nagyjából tíz–tizennégy éves diákok fejben követik, amit nem látnak, rendszerezve számolnak össze eseteket, és próbára tesznek egy sejtést arról, hogy ki nyer.',
    needs:
      'Kell egy kivetítő, diákonként vagy páronként egy táblagép, és a kérdések sokszorosítva. A kód a kész feladatsort nyitja meg. Táblagép nélkül nyomtasd ki a feladatlapját, a leckéket pedig játsszátok végig együtt.',
    course: 'Az óra menete',
    minutes: '{{from}}–{{to}}. perc',
    stage: {
      show: 'A kivetítőn kapcsold be a Beállításokban a lyukak számozását. Szabad játékban nyomj szegeket egy lyukba. Az osztály mondja be, milyen szín esik ki, aztán ellenőrizzétek a Metszet gombbal.',
      lessons: 'Vetítsd ki a feladatsor kódját. A diákok beírják a nevüket, és megcsinálják a két leckét.',
      puzzles: 'Megoldják a feladványokat, és minden lépést előbb megindokolnak a padtársuknak. Az utolsó a gyorsaké.',
      questions:
        'Oszd ki a kérdéseket. A párok korongokkal vagy rajzzal dolgoznak. Az utolsóról szavazzatok, mielőtt elárulod a választ.',
      close:
        'Beszéljétek meg a válaszokat. Mindenki megnyomja a Beadom gombot, és elküldi a linket, vagy megmutatja a kódot. A többi házi feladat.',
    },
    setTitle: 'Elsőnek be, elsőnek ki',
    set: 'A kész feladatsor: {{title}}',
    use: 'Kérem a feladatsort',
    ask: 'Kérdések',
    answer: 'Válaszok a kérdésekre',
    question: {
      states: {
        ask: 'Egy lyukba legfeljebb {{depth}} szeg fér, mindegyik piros vagy fekete, hézag nélkül, felülről kezdve. Hányféle állapota lehet egy lyuknak? Rajzold le őket, és az üreset se felejtsd el!',
        answer:
          'Egy lyuknak {{states}} állapota van. Minden újabb szeg megkétszerezi az eseteket: {{statesSum}} = {{states}}.',
      },
      faces: {
        ask: 'A kockán {{holes}} lyuk van, és mindegyiknek a tetején szeg látszik. Hányféle képet mutathat a teteje, ha a kockát nem forgatjuk?',
        answer:
          'Összesen {{faces}} kép lehet, mert {{holes}} lyuk van, és mindegyik megkétszerezi a lehetőségeket, bármit mutat a többi.',
      },
      falls: {
        ask: 'Szegeket nyomsz egy üres lyukba, és számozod a lépéseket. Eddig {{pushed}} lépés volt. Hányadik lépés szege esik ki legközelebb? Keress szabályt akárhány lépésre!',
        answer:
          'A kieső szeg sorszáma {{fallingPush}}, a kitoló lépésé {{nextPush}}. Ha a lyuk már tele van, az n-edik lépés azt a szeget tolja ki, amelynek a sorszáma n − {{depth}}: elsőnek be, elsőnek ki.',
      },
      oneBore: {
        ask: 'Két játékos felváltva nyomja a saját színét egyetlen, kezdetben üres lyukba. Az ellenfél kitolt szege fogoly, és {{captives}} fogoly nyer. Ki nyer: a kezdő vagy a második?',
        answer:
          'A második. Mivel {{depth}} páratlan, mindig az ellenfél szege esik ki. Az első a második játékos lépésére esik ki, és ő végig előrébb jár. Ezekben a lépésekben ejt foglyot: {{takingPushes}}.',
      },
      starting: {
        ask: 'Előny-e kezdeni, ha {{holes}} lyukon játszunk, és a játékmenet: {{mode}}? Tippelj, és mondd el, hogyan deríthetné ki az osztály!',
        answer:
          'Nem. Ha mindketten hibátlanul játszanak, a második nyer. Ezt számítógép számolta ki minden állásra; rövid indoklást nem ismerünk. Az osztály játszmáinak összesítése csak jelzés, nem bizonyítás, és bárhogy alakulhat, mert az ember elfelejti, mi van belül.',
      },
    },
  },
};
