import type { Texts } from '../../texts.ts';

export const guide: Texts['guide'] = {
  contents: 'Tartalom',
  copy: 'Link másolása: {{title}}',
  ruling: 'Kiegészítés',
  rulings: 'A mi kiegészítéseink',
  legend: 'Ezt mi döntöttük el, mert az eredeti szabály nyitva hagyja.',
  own: {
    playing: 'Ebben a játszmában',
    choosing: 'Ahogy beállítottad',
  },
  backToGame: 'Vissza a játszmához',
  watch: 'Mutasd!',
  stop: 'Állj!',
  scrub: 'Lépésről lépésre',
  again: 'Elölről',
  push: 'Benyom',
  withRule: 'Ezzel a szabállyal',
  yours: 'Folytasd, vagy hozd vissza a példát a csúszkával!',
  face: {
    top: 'Teteje',
    under: 'Alja',
  },
  fit: {
    label: 'Mennyire szoros a szeg',
    loose: 'laza',
    snug: 'szoros',
  },
  wood: {
    label: 'A fa a szegek előtt',
    open: 'nyitva',
    closed: 'zárva',
  },
  slow: {
    before: 'előtte',
    after: 'utána',
  },
  ways: 'Ahogyan elfér',
  openSide: 'nyitott',
  chapter: {
    block: 'A fakocka, lépésenként',
    modes: 'Tíz játékmenet, egy kocka',
    variations: 'Változatok',
    basicGame: 'Az alapjáték',
  },
  block: {
    about:
      'Ketten szegeket nyomtok egy fakockába, és meg kell jegyeznetek, mi van belül. Először nézd meg, hogyan működik, aztán a tízféle győzelmet!',
    numbers: 'Mindkét színből {{pegs}} szeg van. A lépéskorlát {{turnLimit}} lépés.',
    soloNumbers: 'Mindkét színből {{pegs}} szeg van.',
    memory: 'Ez rejtett játék: senki sem leshet a kocka belsejébe vagy alá.',
    open: 'Ez nyílt játék: a Billentés, a Röntgen és a Metszet nem számít lépésnek.',
    shapes: 'Ezek közül bármelyik alakzattal nyersz:',
    picture: 'Ezt a képet kell kirakni alul. A kártya együtt fordul a kockával:',
    basics: {
      title: 'Egy lyuk',
      printed: {
        through: 'Ez egy lyuk, kettéfűrészelve. Teljesen átmegy a fán, nincs feneke.',
        friction: 'A szeg csak azért marad benne, mert szoros: a súrlódás tartja.',
      },
      try: 'Told lejjebb a szeget, aztán lazítsd meg!',
    },
    three: {
      title: 'Három szeg',
      printed: {
        shoves: 'Minden új szeg felül megy be, és lejjebb tolja a többit.',
        full: 'A lyuk épp három szeg mély, így a harmadik az elsőt a kocka aljáig tolja.',
      },
      try: 'Nyomd meg kétszer a lyukat, és figyeld a piros szeget!',
    },
    fourth: {
      title: 'A negyedik szeg',
      printed: {
        falls: 'Negyediknek nincs hely, ezért az alul kitolja a legrégebbi szeget.',
        queue: 'A lyuk olyan, mint a sorban állás: aki elsőnek ment be, elsőnek jön ki.',
      },
      try: 'Húzd a csúszkát, és nézd meg lassítva!',
    },
    seeing: {
      title: 'Amit látni lehet',
      printed: {
        faces: 'A kocka tetején a lyuk legújabb szege látszik. Az alján a legrégebbi, de csak ha a lyuk tele van.',
        memory: 'A középső szeg sosem látszik, játék közben pedig a kocka alja lefelé néz. Ezért ez memóriajáték.',
      },
      try: 'Zárd be a fát! Milyen színt visz alulra a következő szeg?',
    },
    turns: {
      title: 'Kilenc lyuk',
      printed: {
        holes:
          'Az igazi kockán kilenc ilyen lyuk van, három sorban. Itt a sorok szét vannak fűrészelve, és egymás mellett állnak.',
        lot: 'Egyikőtöké a piros, másikotoké a fekete. Sorsolás dönti el, ki kezd.',
        push: 'Felváltva nyomtok be egy-egy saját szeget valamelyik lyukba.',
      },
      gist: 'Általában 20 szeg van mindkettőtök kezében.',
      rulings: {
        pegs: 'Mindkét színből 20 szeg van, de 18 és 30 között másban is megegyezhettek.',
        pass: 'Aki sem szeget tenni, sem megnézni nem tud, az passzol.',
        limit:
          'A játszma véget ér két egymás utáni passznál, vagy ha eléritek a lépéskorlátot (ez általában 200). A szeg benyomása, a megnézés és a passz is lépésnek számít.',
        stopped: 'Ilyenkor az nyer, aki kevesebb szeget vesztett. Ha ugyanannyit vesztettetek, döntetlen.',
      },
    },
    opening: {
      title: 'A nyitás',
      printed: {
        fill: 'Az első kilenc szeg a kilenc üres lyukba kerül. Utána bármelyik lyukba tehetsz.',
      },
      rulings: {
        only: 'A nyitásban mást nem lehet lépni. A Bekerítésben nincs nyitás.',
      },
      try: 'Nyomd meg az üres lyukakat!',
      note: 'A játékosok kártyáján az állás látszik, a kéz mellett pedig a megmaradt szegek. Kék gyűrű jelöli a legutóbbi szeget. A korong annak az oldalán van, aki következik.',
    },
    look: {
      title: 'A megnézés',
      printed: {
        turn: 'Némelyik játékmenetben ahelyett, hogy szeget tennél, megbillentheted a kockát, és megnézheted az alját.',
      },
      rulings: {
        both: 'A kocka alját mindketten látjátok, és a te megnézéseddel az ellenfeled is nyerhet.',
        only: 'Nyerni csak megnézéssel lehet. Ha nem dönt el semmit, elment a lépésed, és folyik tovább a játék.',
      },
      note: 'A kártyákon a deszka alatti pöttyök a kocka alját számolják. Megnézésig „?” áll a helyükön.',
    },
    rod: {
      title: 'A pálca',
      printed: {
        rod: 'Ami a lyukban marad, azt a pálcával lehet kitolni.',
        when: 'Ezzel ürítitek ki a kockát a játszma végén. Előbb csak egy játékmenetben kell, a Bekerítésben.',
      },
      try: 'Fogd a pálcát, és válassz egy lyukat!',
    },
    compared: {
      title: 'Miben különböznek?',
      printed: {
        same: 'A szegek mind a tíz játékmenetben ugyanúgy mozognak, és az Elfogással érdemes kezdeni. Csak négy dolog más.',
        captive: 'A fogoly az ellenfél olyan szege, amelyet megtartasz.',
      },
      try: 'Válassz egyet, és a kocka aszerint számít!',
    },
    judged: {
      title: 'Egy állás, tízféle szemmel',
      printed: {
        same: 'Ugyanaz az állás az egyik játékmenetben Pirosnak kedvez, a másikban Feketének. Azok a szegek világítanak, amelyekkel valaki vezet.',
      },
      try: 'Válts játékmenetet! Aztán nyomj be egy szeget, és válts újra!',
    },
    patterns: {
      title: 'Minták',
      printed: {
        what: 'Két játékmenetben mintával lehet nyerni: három szeggel egy sorban, vagy bármilyen alakzattal, amelyben előre megegyeztek.',
        harder: 'Minél nagyobb vagy furfangosabb, annál nehezebb a játék.',
      },
      try: 'Rajzolj alakzatot: a lyukakat megnyomva teszel be vagy veszel ki szeget!',
      rulings: {
        usual: 'A szokásos minta három szeg egy sorban: keresztben, hosszában vagy átlósan.',
        moved: 'Az alakzat elforgatva, tükrözve vagy eltolva is érvényes. A többi lyuk nem számít.',
        both: 'Ha mindkét színből megvan a minta, az nyer, aki megnézte.',
      },
    },
    groups: {
      title: 'Csoportok',
      printed: {
        open: 'A Bekerítésben a felül egymás mellett álló egyszínű szegek egy csoport. Addig szabad, amíg van nyitott oldala: üres lyuk közvetlenül mellette, nem átlósan.',
      },
      try: 'Nyomj meg egy szeget, hogy lásd a csoportját, vagy egy üres lyukat, hogy megtöltsd!',
      rulings: {
        group:
          'A kocka tetején a sorban vagy oszlopban szomszédos, egyszínű szegek egy csoportot alkotnak. A csoport akkor van bekerítve, ha nincs mellette üres lyuk. A kocka széle falnak számít.',
        checked:
          'Lépés után csak az ellenfél csoportjait nézzük. Ha tehát a sajátodat zárod be, azt az ellenfél következő lépése viszi el, hacsak épp le nem fedi.',
      },
    },
  },
  compared: {
    column: {
      fall: 'A kiesett szeg',
      faces: 'Ami számít',
      look: 'Megnézés',
      end: 'A vége',
    },
    fall: {
      hand: 'visszakapja a gazdája',
      captive: 'az ellenfélé a foglyod',
      out: 'az ellenfélé kikerül a játékból',
      all: 'kikerül a játékból',
    },
    faces: {
      none: 'a kiesett szegek',
      top: 'a teteje',
      under: 'az alja',
      both: 'a teteje és az alja',
    },
    look: {
      yes: 'van',
      no: 'nincs',
    },
    end: {
      captives: '{{needed}} fogoly nyer',
      emptyHand: 'akié elfogy, az veszít',
      lastPeg: 'minden szeg elfogy; a több nyer',
      more: 'megnézés: a több szeg nyer',
      threeEach: 'megnézés: három fent és lent',
      pattern: 'megnézés: megvan a minta',
      picture: 'egyedül: rakj ki egy képet',
    },
  },
  judged: {
    previous: 'Előző játékmenet',
    next: 'Következő játékmenet',
    fell: {
      hand: 'A kiesett szeg visszakerül.',
      captive: 'A kiesett szeg fogoly.',
      out: 'A kiesett szeg kikerül.',
    },
    by: {
      captives: 'Foglyok: Piros {{red}}, Fekete {{black}}.',
      shutIn: 'Foglyok, a világítókkal együtt: Piros {{red}}, Fekete {{black}}.',
      lost: 'Elvesztett szegek: Piros {{red}}, Fekete {{black}}.',
      threeEach: 'Ha fent és lent is van három: Piros {{red}}, Fekete {{black}}.',
      more: {
        under: 'Alul: Piros {{red}}, Fekete {{black}}.',
        both: 'Fent és lent: Piros {{red}}, Fekete {{black}}.',
      },
      pattern: {
        under: 'Csak az alsó sor számít.',
        both: 'Fent is, lent is kell egy sor.',
      },
      picture: 'Alul a helyén van: {{right}} a kilencből.',
    },
    leader: {
      red: 'Piros vezet.',
      black: 'Fekete vezet.',
      nobody: 'Senki sem vezet.',
    },
  },
  mode: {
    capture: {
      printed: {
        fall: 'Ha az ellenfél szegét tolod ki, az a foglyod lesz. A sajátodat visszakapod.',
        win: 'Öt fogollyal nyersz.',
      },
    },
    knockout: {
      gist: 'Akinek a saját lépése után nem marad szege, az veszít.',
      printed: {
        fall: 'Ha az ellenfél szegét tolod ki, az kikerül a játékból. A sajátodat visszakapod.',
      },
      rulings: {
        win: 'Veszítesz, ha a lépésed után üres a kezed, és a kiesett szeg sem hozzád kerül vissza.',
      },
      note: 'A kéz melletti számot figyeld! A játékból kikerült szegek az oldalukon fekszenek.',
    },
    majority: {
      printed: {
        win: 'Megnézéskor az nyer, akinek több szege van a kocka alján. Egyenlő állásnál folyik tovább a játék.',
        fall: 'A kiesett szeget visszakapja a gazdája.',
      },
    },
    finalBelow: {
      printed: {
        win: 'Ha mindkettőtök szegei elfogytak, az nyer, akinek több van a kocka alján.',
        fall: 'Minden kiesett szeg kikerül a játékból.',
      },
      rulings: {
        draw: 'Az egyenlő állás döntetlen.',
      },
    },
    finalBoth: {
      printed: {
        win: 'Ha mindkettőtök szegei elfogytak, az nyer, akinek a kocka tetején és alján együtt több van.',
        fall: 'Minden kiesett szeg kikerül a játékból.',
      },
      rulings: {
        draw: 'Az egyenlő állás döntetlen.',
      },
    },
    topAndBottom: {
      gist: 'Ha mindkettőtöknek megvan, az nyer, akinek együtt több van. A kiesett szeget visszakapja a gazdája.',
      printed: {
        win: 'Akkor nyersz, ha megnézéskor a kocka tetején is, az alján is legalább három szeged van.',
      },
      rulings: {
        both: 'Ha ez mindkettőtöknek megvan, az nyer, akinek fent és lent együtt több szege van. Egyenlő állásnál folyik tovább a játék.',
        fall: 'A kiesett szeget visszakapja a gazdája.',
      },
      note: 'A megbillentett kockán kis pötty jelöli, ha egy lyuk felső szege számít.',
    },
    patternBelow: {
      gist: 'Ha másban nem egyeztek meg, a minta három szeg egy sorban.',
      printed: {
        win: 'Megnézéskor az nyer, akinek a színéből megvan a minta a kocka alján.',
        fall: 'A kiesett szeget visszakapja a gazdája.',
      },
    },
    patternBoth: {
      printed: {
        win: 'Megnézéskor az nyer, akinek a színéből a kocka tetején is, az alján is megvan a minta. Nem kell ugyanazokban a lyukakban lennie.',
        fall: 'A kiesett szeget visszakapja a gazdája.',
      },
      note: 'A megbillentett kockán kis pötty jelöli, ha egy lyuk felső szege számít.',
    },
    encircle: {
      gist: 'A csoport egy szeg, vagy több egyszínű egymás mellett; az átló nem számít. Nyitás nincs.',
      printed: {
        push: 'Bármelyik lyukba tehetsz, bármelyik színre, csak oda nem, ahová az ellenfeled épp tett.',
        rod: 'Ha az ellenfél csoportja mellett nem marad üres lyuk, bekerítetted: ürítsd ki a kockát a pálcával. A csoport felső szegei a foglyaid, a többit visszakapja a gazdája.',
        win: 'Az nyer, akinek legalább hét foglya van.',
      },
      rulings: {
        fall: 'Nyitás nincs, a kiesett szeget pedig visszakapja a gazdája.',
        round: 'A pálca után a másik játékos kezd, és egyik lyuk sem tiltott.',
      },
    },
    solitaire: {
      printed: {
        goal: 'Egyszemélyes fejtörő: rakj ki egy képet a kocka alján úgy, hogy nem látod.',
        alone: 'Mindkét színnel te játszol, a kiesett szegek visszakerülnek a kupacukba.',
        setUp: 'Az első tizenkét szeg az előkészítés. Utána szeget tehetsz, vagy megnézheted a kocka alját.',
        win: 'Ha megnézéskor alul minden a helyén van, megoldottad a feladványt.',
        other: 'A cél a kocka tetejének mása vagy tükörképe is lehet.',
      },
      rulings: {
        setUp: 'Az előkészítésben kilenc szeg az üres lyukakba kerül, három pedig bárhová.',
        top: '„A teteje” azt jelenti, ami a megnézés pillanatában felül látszik.',
        score: 'Az eredményed az előkészítés utáni lépések száma, a megnézésekkel együtt: minél kevesebb, annál jobb.',
      },
      note: 'A fenti kártya mutatja a képet, és hogy legkevesebb hány lépés kell hozzá.',
    },
  },
  variation: {
    noRepeat: {
      printed: {
        rule: 'Nem tehetsz olyan lyukba, ahová épp most került szeg.',
      },
      rulings: {
        both: 'Az utolsó piros és az utolsó fekete szeg lyuka mindkettőtöknek tiltott.',
        stays: 'A nyitás szegei is számítanak. A megnézés és a passz nem oldja fel a tiltást.',
      },
    },
    turning: {
      printed: {
        rule: 'Miután szeget tettél vagy megnézted az alját, forgasd el a kockát negyedfordulattal balra vagy jobbra, olyan lassan, hogy követni lehessen.',
      },
      rulings: {
        none: 'Nincs forgatás a nyitásban, passz és bekerítés után, sem a játszma utolsó lépése után.',
      },
    },
  },
  ludo: {
    basicOnly: 'Nincs háziszabály: ez az alapjáték.',
    overrides: 'Ezek a háziszabályok felülírják az alapszabályokat.',
    origin:
      'A játék őse a pacsiszi, egy régi indiai versenyjáték. Rokonát, a jutot Koreában játsszák. Útja során sok háziszabályt gyűjtött.',
    gist: 'Röviden: hatossal indíthatsz bábut, és minden dobással egy bábu lép. Akire rálépsz, az elölről kezdi. Juttasd be elsőként mind a négy bábudat!',
    familyAbout:
      'Ezek nem szerepelnek a leírt szabályokban. A legtöbb magyar és német dobozban ez a tábla van, és ezekkel a szabályokkal szokás játszani. Mind keverhető a többi háziszabállyal.',
    board40Picture: 'A piros bábuk útja: a várakozóhelyről a nyílra, egyszer körbe, majd a ház négy mezőjére.',
    board52Picture: 'A piros bábuk útja: a várakozóhelyről a nyílra, egyszer körbe, majd a kerti úton a házba.',
    board: {
      title: 'A bábu útja',
      on52: {
        printed: {
          pawns:
            'Ketten, hárman vagy négyen játszhattok, az óramutató járása szerint. Mindenkinek négy bábuja van, ezek a várakozóhelyen kezdenek.',
          win: 'Vidd körbe a bábuidat a pályán, majd végig a kerti utadon. Az nyer, akinek elsőként ér be mind a négy a házba.',
        },
        try: 'Vidd végig a bábut a csúszkával!',
        rulings: {
          board: 'A pálya 52 mezőből áll, a kerti utak öt-öt mezőből.',
          lot: 'Sorsolás dönti el, ki kezd.',
        },
      },
      on40: {
        printed: {
          pawns:
            'Ketten, hárman vagy négyen játszhattok, az óramutató járása szerint. Mindenkinek négy bábuja van, ezek a várakozóhelyen kezdenek.',
          win: 'Vidd körbe a bábuidat a pályán, majd a házad négy mezőjére. Az nyer, aki elsőként tölti meg.',
        },
        try: 'Vidd végig a bábut a csúszkával!',
        rulings: {
          lot: 'Sorsolás dönti el, ki kezd.',
        },
      },
    },
    entering: {
      title: 'Indulás',
      printed: {
        six: 'Ha hatost dobsz, kitehetsz egy bábut a startmeződre, és újra dobhatsz. Máskor a hatosért nem jár új dobás.',
        taken: 'Amíg a saját bábud áll ott, nem indíthatsz újat. Indítani sosem kötelező.',
      },
    },
    moving: {
      title: 'Lépés',
      printed: {
        walk: 'Dobj, és lépj egy bábuval annyit, amennyit a dobókocka mutat. A bábuk átugorják egymást, és az átugrott mező is számít.',
        own: 'Nem érkezhetsz olyan mezőre, ahol a saját bábud áll.',
        pass: 'Csak akkor passzolhatsz, ha a táblán egyik bábud sem tud lépni.',
      },
    },
    capturing: {
      title: 'Kiütés',
      printed: {
        land: 'Ha lépéssel vagy indulással az ellenfél bábujára érkezel, az visszamegy a várakozóhelyére.',
        safe: 'A pályán nincs védett mező, még a startmező sem az.',
      },
    },
    home: {
      title: 'Beérés a házba',
      on52: {
        printed: {
          path: 'A kerti úton a bábut nem lehet kiütni.',
          house: 'A bábu akkor is beér a házba, ha többet dobsz a kelleténél.',
        },
        rulings: {
          last: 'Ha beér a negyedik bábud, a következő játékos jön: a megmaradt kocka és az új dobás elvész.',
        },
      },
      on40: {
        family: {
          house:
            'A ház egy mezőjén egy bábu fér el, és ott nem üthetik ki. A házban beljebb is léphet, és átugorhatja a többit.',
          win: 'A ház utolsó mezőjén nem lehet túllépni. Akkor értél be, ha a bábuid mind a négy mezőt elfoglalták.',
        },
        rulings: {
          last: 'Ha beér a negyedik bábud, a következő játékos jön: a megmaradt kocka és az új dobás elvész.',
        },
      },
    },
  },
  houseRule: {
    sixAgain: {
      printed: {
        rule: 'Ha a dobásban hatos van, újra dobhatsz, még passz után is.',
      },
      rulings: {
        once: 'Egy dobásért legfeljebb egy új dobás jár.',
      },
    },
    sum: {
      printed: {
        rule: 'Két kockával dobsz. Egy bábu lelépi az összegüket, vagy ha valamelyik hatos, elindíthatsz egy bábut.',
      },
      rulings: {
        enter: 'Az indulásra elmegy az egész dobás.',
        home: 'Ha a Pontos dobás vagy a Visszapattanás is érvényes, egyetlen kockát is leléphetsz, ha a bábu azzal épp beér a házba. Erre elmegy az egész dobás.',
      },
    },
    split: {
      printed: {
        rule: 'Két kockával dobsz. Lelépheted őket külön, bármilyen sorrendben, vagy az összegüket egyben.',
      },
      rulings: {
        same: 'Mindkét kockát lelépheti ugyanaz a bábu, a hatossal pedig bábut is indíthatsz.',
        pass: 'Passzal minden megmaradt kockáról lemondasz. Nem kötelező úgy lépned, hogy mindkettőt felhasználhasd.',
        extra: 'Az új dobás akkor jön, ha a kockákat lelépted, vagy lemondtál róluk.',
      },
    },
    stopShort: {
      printed: {
        rule: 'Ha a saját bábudra érkeznél, a mögötte lévő legközelebbi mezőn állsz meg, ahol nincs bábud. Ott ugyanúgy kiütheted az ellenfelet.',
      },
      rulings: {
        not: 'Ez sem az indulásra, sem a visszapattanásra nem vonatkozik.',
      },
    },
    share: {
      printed: {
        rule: 'Két bábud állhat egy mezőn, de három nem.',
      },
      rulings: {
        both: 'Ha egy ellenfél odalép, mindkettőt kiüti.',
      },
    },
    blockade: {
      printed: {
        rule: 'Két bábud állhat egy mezőn. Ezt a mezőt más bábu nem ugorhatja át, nem léphet rá, és el sem indulhat rajta, még a sajátod sem.',
      },
      rulings: {
        path: 'A kerti úton álló pár nem zárja el az utat.',
      },
    },
    safeStart: {
      printed: {
        rule: 'A saját startmezőjén álló bábut nem lehet kiütni.',
      },
      rulings: {
        share: 'Aki odalép, melléáll, de az ott álló védtelen ellenfeleket kiüti.',
      },
    },
    safeSquares: {
      printed: {
        rule: 'Védett mezőn egyetlen bábut sem lehet kiütni.',
      },
      rulings: {
        where: 'Ez a négy csillag, nyolc mezővel a startmezők után. Az itt találkozó bábuk megférnek egymás mellett.',
      },
    },
    exact: {
      printed: {
        rule: 'Nem léphetsz olyat, amellyel a bábu túlmenne a házon.',
      },
    },
    bounce: {
      printed: {
        rule: 'A bábu elmegy a házig, a maradékot pedig visszafelé lépi le.',
      },
      rulings: {
        not: 'Nem érkezhet oda, ahonnan elindult, és a kerti utat sem hagyhatja el.',
      },
    },
    teams: {
      printed: {
        rule: 'Négyen játszotok, a szemben ülők társak. Ennek a játéknak a neve Uckers.',
      },
      rulings: {
        share: 'A társak nem ütik ki egymást: megférnek egy mezőn.',
        help: 'Ha mind a négy bábud beért, attól kezdve a társad bábuival lépsz, amikor sorra kerülsz.',
        win: 'Az a csapat nyer, amelyiknek mind a nyolc bábuja beért.',
      },
    },
    playOn: {
      gist: 'A játék nem ér véget a győztessel: a többiek a helyezésekért játszanak.',
      rulings: {
        rule: 'A játék a helyezésekért folytatódik, amíg csak egy játékos marad. Aki végzett, az kimarad. Csapatjátékban nem választható.',
      },
    },
    board40: {
      family: {
        track: 'A pálya 40 mezőből áll. Egy kör után a bábu befordul a saját színének négymezős házába.',
        house:
          'A ház egy mezőjén egy bábu fér el, és ott nem üthetik ki. A házban beljebb is léphet, és átugorhatja a többit.',
        win: 'A ház utolsó mezőjén nem lehet túllépni. Akkor értél be, ha a bábuid mind a négy mezőt elfoglalták.',
        sum: 'Ha két kocka összegével játszotok, egy kocka magában is leléphető, ha a ház egyik mezőjére visz. Erre elmegy az egész dobás.',
        not: 'Ezen a táblán nincs kerti út és csillag, ezért a Pontos dobás, a Visszapattanás és a Védett mezők nem választható.',
      },
    },
    pawns3: {
      family: {
        rule: 'Minden színből három bábu játszik. Ahol egy szabály négyről vagy a csapat nyolc bábujáról szól, ott az összeset kell érteni.',
        house: 'A 40 mezős táblán a ház négymezős marad, és bármelyik három mező megfelel.',
      },
    },
    pawns2: {
      family: {
        rule: 'Minden színből két bábu játszik. Ahol egy szabály négyről vagy a csapat nyolc bábujáról szól, ott az összeset kell érteni.',
        house: 'A 40 mezős táblán a ház négymezős marad, és bármelyik két mező megfelel.',
      },
    },
    headStart: {
      family: {
        rule: 'Minden színből egy bábu a startmezőn kezd, a többi pedig a várakozóhelyen.',
      },
    },
    threeTries: {
      family: {
        rule: 'Ha minden bábud várakozik, vagy olyan mélyen áll a házban, hogy már nem léphet, legfeljebb háromszor dobhatsz.',
        six: 'Az első hatossal véget ér a próbálkozás, és a ráadás dobáshoz nem jár újabb.',
      },
    },
    clearStart: {
      family: {
        rule: 'Amíg van bábud a várakozóhelyen, a startmeződön álló bábuval el kell lépned, ha tudsz.',
        order: 'Ez megelőzi a kötelező indulást és az ütéskényszert.',
      },
    },
    mustEnter: {
      family: {
        rule: 'Ha tudsz bábut indítani, indítanod kell.',
        order: 'Ez megelőzi az ütéskényszert.',
      },
    },
    mustCapture: {
      family: {
        rule: 'Ha lépéssel vagy indulással üthetsz, ütnöd kell. Több ütés közül szabadon választhatsz.',
        order: 'Csak azok a lépések számítanak, amelyeket a többi kötelező szabály megenged.',
      },
    },
  },
  figure: {
    fit: {
      loose: 'Laza: semmi sem tartja a szeget, egyenesen átesik.',
      slipping: 'Már súrlódik, de nem eléggé: a szeg átcsúszik.',
      snug: 'Szoros: a súrlódás ott tartja a szeget, ahová tolod.',
    },
    bore: {
      one: 'A szeg felül megy be.',
      two: 'A következő lejjebb tolja.',
      three: 'A harmadik után az első szeg alul látszik.',
      four: 'A negyedik kitolta a legrégebbit: ami elsőnek ment be, elsőnek jön ki.',
    },
    seeing: {
      open: 'Kettéfűrészelve a lyuk minden szege látszik.',
      closed: 'Zárva csak a két vége látszik. A közepét meg kell jegyezned.',
    },
    turns: {
      apart: 'Minden lyuk külön sor: egy nyomás a többit nem mozdítja.',
    },
    opening: {
      fill: 'A nyitásban minden szeg üres lyukba kerül.',
      over: 'Mind a kilenc megtelt, most már bármelyik lyuk jó.',
    },
    look: {
      both: 'A megnézéskor mindketten látjátok az alját, és elmegy egy lépés.',
    },
    rod: {
      empties: 'A pálca végigmegy a lyukon, és kiüríti.',
    },
    capture: {
      captive: 'Ha kitolod az ellenfél szegét, az a foglyod lesz.',
      own: 'Aki a saját szegét tolja ki, mint most Fekete, az visszakapja.',
      win: 'Az nyer, akinek előbb lesz öt foglya.',
    },
    knockout: {
      out: 'Ha kitolod az ellenfél szegét, az kikerül a játékból.',
      win: 'Akinek a saját lépése után nem marad szege, az veszít.',
    },
    majority: {
      build: 'Juttasd a színedet a kocka aljára! Ott csak a teli lyukban látszik szeg.',
      look: 'Lépés helyett megnézheted a kocka alját. Egyenlő állásnál folyik tovább a játék.',
      win: 'Megnézéskor az nyer, akinek több szege van alul, akárki nézte is meg.',
    },
    finalBelow: {
      out: 'Minden kieső szeg kikerül a játékból, akárki tolta is ki.',
      win: 'Ha mindkettőtök szegei elfogytak, az nyer, akinek több van alul.',
    },
    finalBoth: {
      win: 'Ha mindkettőtök szegei elfogytak, a kocka teteje és alja együtt számít.',
    },
    topAndBottom: {
      build: 'Fent is, lent is legalább három szegre van szükséged.',
      look: 'Lépés helyett megnézheted a kocka alját. Most még senki sem nyert.',
      win: 'Pirosnak fent is, lent is meglesz a három, és a következő megnézéssel nyer.',
    },
    pattern: {
      below: 'Told lefelé a szegeidet, amíg alul ki nem jön a minta!',
      both: 'A mintának fent is, lent is meg kell lennie.',
      win: 'A minta csak akkor nyer, ha valaki megnézi.',
    },
    noShape: 'Egy alakzathoz legalább két lyuk kell.',
    ways_one: 'Ez az alakzat csak egyféleképpen fér el.',
    ways_other: 'Forgatva, tükrözve, eltolva {{count}} módon fér el. Mind érvényes.',
    encircle: {
      push: 'Bárhová tehetsz, akár szegre is, csak oda nem, ahová az ellenfél épp tett.',
      shut: 'Ha az ellenfél csoportja mellett nem marad üres lyuk, bekerítetted.',
      rod: 'A pálca kiüríti a kockát, a csoport a foglyod lesz. Hét fogollyal nyersz.',
    },
    group_one: 'A világító csoportnak egy nyitott oldala maradt.',
    group_other: 'A világító csoportnak {{count}} nyitott oldala van.',
    shutIn: 'A világító csoportnak nincs nyitott oldala: be van kerítve.',
    solitaire: {
      build: 'Mindkét színnel te játszol: rakd ki a kártya képét a kocka alján!',
      look: 'Ha túl korán nézed meg, elmegy egy lépés. Itt egy szeg még hiányzik.',
      win: 'Ha kész a kép, nézd meg, és megoldottad! Minél kevesebb lépés, annál jobb.',
    },
    noRepeat: {
      off: 'A szabály nélkül oda is tehetsz, ahová az ellenfeled épp tett.',
      on: 'A szabállyal egyikőtök sem tehet oda, ahová legutóbb tettetek.',
      moves: 'Aki új szeget tesz, annak a tiltása átkerül az új lyukra.',
    },
    turning: {
      off: 'A szabály nélkül a lépésed után a kocka úgy marad, ahogy volt.',
      on: 'A szabállyal lépés után negyed körrel elforgatod a kockát, balra vagy jobbra.',
      follow: 'A szegek is vele fordulnak: tartsd szemmel a világító lyukat!',
    },
    way: {
      start: 'A bábu várakozik, és hatossal kerül a startmezőre.',
      track: 'Körbemegy a közös pályán, az óramutató járása szerint.',
      path: 'Egy kör után befordul a saját kerti útjára, ahol biztonságban van.',
      house52: 'Beért a házba, és többet nem lép.',
      house40: 'Egy kör után beér a háza négy mezőjének egyikére.',
    },
    entering: {
      miss: 'Hatos nélkül egy bábu sem indulhat el.',
      six: 'Hatos! Piros kitesz egy bábut a startmezőre.',
      again: 'Az indulásért új dobás jár.',
    },
    moving: {
      jump: 'Négyessel a hátsó bábu kettőt átugrik. Az ő mezőik is számítanak.',
    },
    capturing: {
      land: 'Hármassal Piros a kék bábura lép, és visszaküldi a várakozóhelyre.',
    },
    home: {
      path: 'Piros utolsó bábuja befordul a kerti útra.',
      any: 'Hármas kellene, de ötössel is beér. Piros nyer.',
      taken: 'A hármas foglalt mezőre vinne a házban, ezért Piros vár.',
      exact: 'A kettes az utolsó szabad mezőre visz. Piros nyer.',
    },
    sixAgain: {
      off: 'A szabály nélkül Piros lép hatot, és jön a következő játékos.',
      on: 'A szabállyal Piros a hatos után újra dob.',
    },
    sum: {
      off: 'A szabály nélkül egy kockával dobsz, és egy bábuval lépsz.',
      on: 'A szabállyal két kockával dobsz, és egy bábu lépi le az összegüket.',
      enter: 'Ha valamelyik hatos, bábut is indíthatsz, de erre elmegy az egész dobás.',
    },
    split: {
      on: 'A szabállyal két kockával dobsz, és mindkettő külön lépés.',
      together: 'De egy bábu a kettőt egyben is lelépheti.',
    },
    stopShort: {
      off: 'A szabály nélkül nem léphetsz oda, ahol a saját bábud áll.',
      on: 'A szabállyal a bábu megáll közvetlenül a saját bábud mögött.',
    },
    share: {
      on: 'A szabállyal két egyszínű bábu állhat egy mezőn.',
      both: 'Ha egy ellenfél odalép, mindkettőt kiüti.',
    },
    blockade: {
      on: 'A szabállyal két egyszínű bábu állhat egy mezőn: ez a blokád.',
      blocks: 'A blokádot senki sem ugorhatja át, és rá sem léphet.',
    },
    safeStart: {
      off: 'A szabály nélkül a bábut a saját startmezőjén is kiüthetik.',
      on: 'A szabállyal ott biztonságban van, és a két bábu megfér egy mezőn.',
    },
    safeSquares: {
      off: 'A szabály nélkül a bábut a pályán bárhol kiüthetik.',
      on: 'A szabállyal a csillagon biztonságban van, és a két bábu megfér egy mezőn.',
    },
    exact: {
      off: 'A szabály nélkül ötössel is beér a bábu, pedig csak hármas kellene.',
      on: 'A szabállyal az ötös túl sok, ezért a bábu a helyén marad.',
      home: 'Csak pontos dobással ér be.',
    },
    bounce: {
      on: 'A szabállyal hármat lép a házig, aztán kettőt vissza.',
    },
    teams: {
      off: 'A szabály nélkül véget ér a játék, ha beér a negyedik piros bábu.',
      on: 'A szabállyal Piros és Sárga társak: mind a nyolc bábujuknak be kell érnie.',
      partner: 'Ezért amikor újra Piros következik, sárga bábuval lép.',
    },
    playOn: {
      on: 'A szabállyal Piros az első, a többiek pedig folytatják a helyezésekért.',
    },
    board40: {
      off: 'Az 52 mezős táblán hosszú a pálya, és kerti út vezet a házba.',
      on: 'A 40 mezős táblán egy kör után a házad négy mezője következik.',
      tooFar: 'Mindegyiken egy bábu fér el, és az utolsón túl nem lehet lépni.',
    },
    pawns3: {
      off: 'A szabály nélkül Piros harmadik bábuja beér, de még egy hátravan.',
      on: 'A szabállyal Piros harmadik bábuja beér, és Piros nyer.',
    },
    pawns2: {
      off: 'A szabály nélkül Piros második bábuja beér, de még kettő hátravan.',
      on: 'A szabállyal Piros második bábuja beér, és Piros nyer.',
    },
    headStart: {
      off: 'A szabály nélkül mind a négy bábu hatosra vár.',
      on: 'A szabállyal egy bábu a startmezőn kezd, és rögtön léphet.',
    },
    threeTries: {
      off: 'A szabály nélkül akkor is csak egyszer dobhatsz, ha nincs mivel lépned.',
      on: 'A szabállyal háromszor próbálkozhatsz: Piros harmadszorra hatost dob.',
    },
    clearStart: {
      off: 'A szabály nélkül a bábu a startmezőn maradhat, és léphet egy másik.',
      on: 'A szabállyal előbb a startmezőt kell szabaddá tenni.',
    },
    mustEnter: {
      off: 'A szabály nélkül Piros a hatost le is lépheti, nem kell bábut indítania.',
      on: 'A szabállyal Pirosnak a hatossal bábut kell indítania.',
    },
    mustCapture: {
      off: 'A szabály nélkül Piros a másik bábujával is léphet, pedig üthetne.',
      on: 'A szabállyal Pirosnak ki kell ütnie a kék bábut, ha már tudja.',
    },
  },
};
