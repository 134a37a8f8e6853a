import type { Texts } from '../../texts.ts';

export const guide: Texts['guide'] = {
  print: 'Nyomtat',
  ruling: 'Kiegészítés',
  legend: 'Ezt mi döntöttük el, mert az eredeti szabály nyitva hagyja.',
  inForce: 'Ebben a játszmában',
  block: {
    otherModes: 'További játékmenetek',
    allModes: 'A tíz játékmenet',
    variations: 'Változatok',
    numbers: 'Mindkét színből {{pegs}} szeg van. A lépéskorlát {{turnLimit}} lépés.',
    soloNumbers: 'Mindkét színből {{pegs}} szeg van.',
    memory: 'Ez rejtett játék: senki sem leshet a kocka belsejébe vagy alá.',
    open: 'Ez nyílt játék: a Billentés, a Röntgen és a Metszet nem számít lépésnek.',
    shapes: 'Ezek közül bármelyik alakzattal nyersz:',
    picture: 'Ezt a képet kell kirakni alul. A kártya együtt fordul a kockával:',
    bore: {
      one: 'A szeg felül megy be.',
      two: 'A következő lejjebb tolja.',
      three: 'A harmadik után alul látszik.',
      four: 'A negyedik kitolja.',
    },
    barredPicture: 'Az utolsó piros és az utolsó fekete szeg lyuka tiltott.',
    turnedPicture: 'Negyedfordulat jobbra.',
    basics: {
      title: 'A fakocka',
      printed: {
        holes: 'A fakockán kilenc lyuk van, mindegyikbe három szeg fér.',
        faces: 'A kocka tetején a lyuk legújabb szege látszik. Az alján a legrégebbi, de csak ha a lyuk tele van.',
        fourth: 'A negyedik szeg kitolja a legrégebbit.',
        rod: 'Ami a lyukban marad, azt a pálcával lehet kitolni.',
      },
      rulings: { pegs: 'Mindkét színből 20 szeg van, de 18 és 30 között másban is megegyezhettek.' },
    },
    turns: {
      title: 'Így léptek',
      printed: {
        lot: 'Egyikőtöké a piros, másikotoké a fekete. Sorsolás dönti el, ki kezd.',
        push: 'Felváltva nyomtok be egy-egy saját szeget valamelyik lyukba.',
      },
      rulings: {
        pass: 'Aki sem szeget tenni, sem megnézni nem tud, az passzol.',
        limit:
          'A játszma véget ér két egymás utáni passznál, vagy ha eléritek a lépéskorlátot (ez általában 200). A szeg benyomása, a megnézés és a passz is lépésnek számít.',
        stopped: 'Ilyenkor az nyer, aki kevesebb szeget vesztett. Ha ugyanannyit vesztettetek, döntetlen.',
      },
    },
    opening: {
      title: 'A nyitás',
      printed: { fill: 'Az első kilenc szeg a kilenc üres lyukba kerül. Utána bármelyik lyukba tehetsz.' },
      rulings: { only: 'A nyitásban mást nem lehet lépni. A Bekerítésben nincs nyitás.' },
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
    },
    patterns: {
      title: 'Minták',
      printed: {
        agree: 'Kezdés előtt válasszatok közösen egy mintát. Minél nagyobb vagy furfangosabb, annál nehezebb a játék.',
      },
      rulings: {
        usual: 'A szokásos minta három szeg egy sorban: keresztben, hosszában vagy átlósan.',
        moved: 'Az alakzat elforgatva, tükrözve vagy eltolva is érvényes. A többi lyuk nem számít.',
        both: 'Ha mindkét színből megvan a minta, az nyer, aki megnézte.',
      },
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
      printed: { fall: 'Ha az ellenfél szegét tolod ki, az kikerül a játékból. A sajátodat visszakapod.' },
      rulings: { win: 'Veszítesz, ha a lépésed után üres a kezed, és a kiesett szeg sem hozzád kerül vissza.' },
    },
    majority: {
      printed: {
        fall: 'A kiesett szeget visszakapja a gazdája.',
        win: 'Megnézéskor az nyer, akinek több szege van a kocka alján. Egyenlő állásnál folyik tovább a játék.',
      },
    },
    finalBelow: {
      printed: {
        fall: 'Minden kiesett szeg kikerül a játékból.',
        win: 'Ha mindkettőtök szegei elfogytak, az nyer, akinek több van a kocka alján.',
      },
      rulings: { draw: 'Az egyenlő állás döntetlen.' },
    },
    finalBoth: {
      printed: {
        fall: 'Minden kiesett szeg kikerül a játékból.',
        win: 'Ha mindkettőtök szegei elfogytak, az nyer, akinek a kocka tetején és alján együtt több van.',
      },
      rulings: { draw: 'Az egyenlő állás döntetlen.' },
    },
    topAndBottom: {
      printed: { win: 'Akkor nyersz, ha megnézéskor a kocka tetején is, az alján is legalább három szeged van.' },
      rulings: {
        both: 'Ha ez mindkettőtöknek megvan, az nyer, akinek fent és lent együtt több szege van. Egyenlő állásnál folyik tovább a játék.',
        fall: 'A kiesett szeget visszakapja a gazdája.',
      },
    },
    patternBelow: {
      printed: {
        fall: 'A kiesett szeget visszakapja a gazdája.',
        win: 'Megnézéskor az nyer, akinek a színéből megvan a minta a kocka alján.',
      },
    },
    patternBoth: {
      printed: {
        fall: 'A kiesett szeget visszakapja a gazdája.',
        win: 'Megnézéskor az nyer, akinek a színéből a kocka tetején is, az alján is megvan a minta. Nem kell ugyanazokban a lyukakban lennie.',
      },
    },
    encircle: {
      printed: {
        push: 'Bármelyik lyukba tehetsz, bármelyik színre, csak oda nem, ahová az ellenfeled épp tett.',
        rod: 'Ha bekerítesz egy csoportot, ürítsd ki a kockát a pálcával. A csoport felső szegei a foglyaid, a többit visszakapja a gazdája.',
        win: 'Az nyer, akinek legalább hét foglya van.',
      },
      rulings: {
        group:
          'A kocka tetején a sorban vagy oszlopban szomszédos, egyszínű szegek egy csoportot alkotnak. A csoport akkor van bekerítve, ha nincs mellette üres lyuk. A kocka széle falnak számít.',
        checked:
          'Lépés után csak az ellenfél csoportjait nézzük. Ha tehát a sajátodat zárod be, azt az ellenfél következő lépése viszi el, hacsak épp le nem fedi.',
        fall: 'Nyitás nincs, a kiesett szeget pedig visszakapja a gazdája.',
        round: 'A pálca után a másik játékos kezd, és egyik lyuk sem tiltott.',
      },
    },
    solitaire: {
      printed: {
        alone: 'Mindkét színnel te játszol, a kiesett szegek visszakerülnek a kupacukba.',
        setUp: 'Az első tizenkét szeg az előkészítés. Utána szeget tehetsz, vagy megnézheted a kocka alját.',
        goal: 'A cél, hogy a kocka alja olyan legyen, mint a teteje, mint annak a tükörképe, vagy mint egy előre kiválasztott kép.',
        win: 'Ha megnézéskor alul minden a helyén van, megoldottad a feladványt.',
      },
      rulings: {
        setUp: 'Az előkészítésben kilenc szeg az üres lyukakba kerül, három pedig bárhová.',
        top: '„A teteje” azt jelenti, ami a megnézés pillanatában felül látszik.',
        score: 'Az eredményed az előkészítés utáni lépések száma, a megnézésekkel együtt: minél kevesebb, annál jobb.',
      },
    },
  },
  variation: {
    noRepeat: {
      printed: { rule: 'Nem tehetsz olyan lyukba, ahová épp most került szeg.' },
      rulings: {
        both: 'Az utolsó piros és az utolsó fekete szeg lyuka mindkettőtöknek tiltott.',
        stays: 'A nyitás szegei is számítanak. A megnézés és a passz nem oldja fel a tiltást.',
      },
    },
    turning: {
      printed: {
        rule: 'Miután szeget tettél vagy megnézted az alját, forgasd el a kockát negyedfordulattal balra vagy jobbra, olyan lassan, hogy követni lehessen.',
      },
      rulings: { none: 'Nincs forgatás a nyitásban, passz és bekerítés után, sem a játszma utolsó lépése után.' },
    },
  },
  ludo: {
    houseRules: 'Háziszabályok',
    otherHouseRules: 'További háziszabályok',
    basicOnly: 'Nincs háziszabály: ez az alapjáték.',
    overrides: 'Ezek a háziszabályok felülírják az alábbi alapszabályokat.',
    origin: 'A játék őse a pacsiszi, egy régi indiai versenyjáték. Rokonát, a jutot Koreában játsszák.',
    gist: 'Röviden: hatossal indíthatsz bábut, és minden dobással egy bábu lép. Akire rálépsz, az elölről kezdi. Juttasd be elsőként mind a négy bábudat!',
    familyRules: 'Ahogy a családok játsszák',
    familyTag: 'Családi szabály',
    familyAbout:
      'Ezek nem szerepelnek a leírt szabályokban. A legtöbb magyar és német dobozban ez a tábla van, és ezekkel a szabályokkal szokás játszani. Mind keverhető a többi háziszabállyal.',
    board40Picture: 'A piros bábuk útja: a várakozóhelyről a nyílra, egyszer körbe, majd a ház négy mezőjére.',
    board52Picture: 'A piros bábuk útja: a várakozóhelyről a nyílra, egyszer körbe, majd a kerti úton a házba.',
    board: {
      title: 'Az alapjáték',
      printed: {
        pawns:
          'Ketten, hárman vagy négyen játszhattok, az óramutató járása szerint. Mindenkinek négy bábuja van, ezek a várakozóhelyen kezdenek.',
        win: 'Vidd körbe a bábuidat a pályán, majd végig a kerti utadon. Az nyer, akinek elsőként ér be mind a négy a házba.',
      },
      rulings: {
        board: 'A pálya 52 mezőből áll, a kerti utak öt-öt mezőből.',
        lot: 'Sorsolás dönti el, ki kezd.',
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
      printed: {
        path: 'A kerti úton a bábut nem lehet kiütni.',
        house: 'A bábu akkor is beér a házba, ha többet dobsz a kelleténél.',
      },
      rulings: {
        last: 'Ha beér a negyedik bábud, a következő játékos jön: a megmaradt kocka és az új dobás elvész.',
      },
    },
  },
  houseRule: {
    sixAgain: {
      printed: { rule: 'Ha a dobásban hatos van, újra dobhatsz, még passz után is.' },
      rulings: { once: 'Egy dobásért legfeljebb egy új dobás jár.' },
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
      printed: { rule: 'Két kockával dobsz. Lelépheted őket külön, bármilyen sorrendben, vagy az összegüket egyben.' },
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
      rulings: { not: 'Ez sem az indulásra, sem a visszapattanásra nem vonatkozik.' },
    },
    share: {
      printed: { rule: 'Két bábud állhat egy mezőn, de három nem.' },
      rulings: { both: 'Ha egy ellenfél odalép, mindkettőt kiüti.' },
    },
    blockade: {
      printed: {
        rule: 'Két bábud állhat egy mezőn. Ezt a mezőt más bábu nem ugorhatja át, nem léphet rá, és el sem indulhat rajta, még a sajátod sem.',
      },
      rulings: { path: 'A kerti úton álló pár nem zárja el az utat.' },
    },
    safeStart: {
      printed: { rule: 'A saját startmezőjén álló bábut nem lehet kiütni.' },
      rulings: { share: 'Aki odalép, melléáll, de az ott álló védtelen ellenfeleket kiüti.' },
    },
    safeSquares: {
      printed: { rule: 'Védett mezőn egyetlen bábut sem lehet kiütni.' },
      rulings: {
        where: 'Ez a négy csillag, nyolc mezővel a startmezők után. Az itt találkozó bábuk megférnek egymás mellett.',
      },
    },
    exact: { printed: { rule: 'Nem léphetsz olyat, amellyel a bábu túlmenne a házon.' } },
    bounce: {
      printed: { rule: 'A bábu elmegy a házig, a maradékot pedig visszafelé lépi le.' },
      rulings: { not: 'Nem érkezhet oda, ahonnan elindult, és a kerti utat sem hagyhatja el.' },
    },
    teams: {
      printed: { rule: 'Négyen játszotok, a szemben ülők társak. Ennek a játéknak a neve Uckers.' },
      rulings: {
        share: 'A társak nem ütik ki egymást: megférnek egy mezőn.',
        help: 'Ha mind a négy bábud beért, attól kezdve a társad bábuival lépsz, amikor sorra kerülsz.',
        win: 'Az a csapat nyer, amelyiknek mind a nyolc bábuja beért.',
      },
    },
    playOn: {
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
    headStart: { family: { rule: 'Minden színből egy bábu a startmezőn kezd, három pedig a várakozóhelyen.' } },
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
      family: { rule: 'Ha tudsz bábut indítani, indítanod kell.', order: 'Ez megelőzi az ütéskényszert.' },
    },
    mustCapture: {
      family: {
        rule: 'Ha lépéssel vagy indulással üthetsz, ütnöd kell. Több ütés közül szabadon választhatsz.',
        order: 'Csak azok a lépések számítanak, amelyeket a többi kötelező szabály megenged.',
      },
    },
  },
};
