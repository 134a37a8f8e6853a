import type { Texts } from '../../texts.ts';

export const workshop: Texts['workshop'] = {
  title: 'Készítsd el magad',
  about:
    'A játék elkészíthető egy fatömbből és egy farúdból. Mérd meg a rudat, és nyomtasd ki az alkatrészlistát, a rajzot, a lépéseket, a fúrósablont és a szabályt A4-es vagy Letter papírra!',
  diameter: {
    label: 'A farúd átmérője (mm)',
    gives: 'A kocka mérete így {{block}}. Az átmérő {{least}} és {{most}} között bármennyi lehet.',
    notANumber: 'Írd be az átmérőt milliméterben, például így: {{example}}.',
    tooThin: 'Ilyen apró szegeket nehéz megfogni. Válassz {{least}} és {{most}} közötti rudat!',
    tooThick: 'Ekkora sablon nem fér el a lapon. Válassz {{least}} és {{most}} közötti rudat!',
    onlyLeaflet: 'Addig csak a szabály nyomtatható.',
  },
  forDowel: 'Földalatti, {{dowel}} átmérőjű farúdhoz',
  choking: 'A szegek három év alatti gyermekeknél fulladást okozhatnak. Tartsd tőlük távol a játékot!',
  parts: {
    title: 'Alkatrészlista',
    ours: 'Ezek a mi méreteink, nem az eredeti játékéi. A képernyőn látható kocka arányait követik, egyszerűbb állvánnyal.',
    untried:
      'E tervek alapján még senki sem készítette el a játékot. Ellenőrizz minden méretet, és mindent próbálj ki előbb hulladékfán!',
    picture: 'A kész kocka az állványán',
    part: 'Alkatrész',
    count: 'Darab',
    size: 'Méret',
    material: 'Anyag',
    buyTitle: 'Mennyi farudat vegyél?',
    buy: 'A szegekhez {{length}} kell. Ebben vágásonként {{cut}} ráhagyás van, és {{end}} a végén, hogy legyen mit megfogni. Egyenes, kerek, sima rudat vegyél, egy szállítmányból: az azonos feliratúak is eltérhetnek, a bordázott pedig nem jó.',
    toolsTitle: 'Mi kell még?',
    tools:
      'Finom fogú fűrész, fúróállvány, a rúdhoz közeli méretű fafúrók, amelyek {{height}} mélyre érnek, szorítók, tolómérő, ár, csiszolópapír, faragasztó, valamint játékra való színtelen lakk, piros és fekete pác. Tégy félre egy darabot a kocka fájából! Fűrészelni és fúrni felnőtt dolga, védőszemüvegben.',
  },
  part: {
    block: { name: 'Kocka', material: 'Száraz keményfa, például bükk' },
    peg: { name: 'Szeg', material: 'A farúd: {{pegs}} piros, {{pegs}} fekete, {{spare}} tartalék' },
    rod: { name: 'Pálca', material: 'Vékonyabb rúd, amely könnyen csúszik' },
    base: { name: 'Talp', material: 'Rétegelt lemez' },
    support: { name: 'Tartó', material: 'Rétegelt lemez' },
    cheek: { name: 'Oldallap', material: 'Rétegelt lemez' },
    back: { name: 'Hátlap', material: 'Rétegelt lemez' },
    slope: { name: 'Lejtő', material: 'Kemény karton' },
    tray: { name: 'Tálca', material: 'Lapos dobozfedél, belül legalább ekkora' },
  },
  drawing: {
    title: 'Méretezett rajz',
    about: 'A méretek milliméterben értendők, a betűk az alkatrészlistára utalnak. A számokat kövesd: ez nem sablon.',
    above: 'A kocka felülről. A lyukak átmenők. Az átmérőjüket hulladékfán kell kipróbálni.',
    front: 'A kocka és az állvány metszete elölről, a lejtő nélkül.',
    side: 'Az állvány metszete oldalról. Minden lapja {{board}} vastag.',
    pegAndRod: 'Egy szeg és a pálca. Mindkét végükön törd le az élt!',
  },
  steps: {
    title: 'Lépésről lépésre',
  },
  fit: {
    title: 'Először próbáld ki az illesztést hulladékfán',
    why: 'A lyuknak nincs feneke: a szeget csak a súrlódás tartja. A képernyőn a lyukak lazák ({{loose}}, ekkorát ne fúrj), egy igazi szeg átesne rajtuk. Ezért a terv nem ad meg fúróméretet: az a rúdtól, a fúrótól és a fától függ.',
    pegs: 'Vágd le a tartalék szegeket ({{length}} hosszúak), és törd le az élüket. Színezd őket úgy, ahogy majd a többit, és hagyd megszáradni. A festék és a lakk vastagítja és hosszabbítja a szeget, a pác alig.',
    drill:
      'Rögzíts egy ugyanolyan fából való, a kockával azonos vastagságú és szálirányú darabot. Fúrd át azzal a fúróval, amely a legközelebb áll a rúd átmérőjéhez ({{dowel}}).',
    test: 'Akkor jó az illesztés, ha egyetlen szeg is a helyén marad, amikor a fát az asztalhoz koccantod, de {{depth}} szeget egy gyerek is tovább tud tolni a hüvelykujjával. Próbáld ki mindkét színnel!',
    mend: 'Túl szoros? Tágítsd kicsit a lyukat a pálcára tekert csiszolópapírral, vagy vedd a következő fúrót. Túl laza? Fúrj újat kisebb fúróval, vagy lakkozd le vékonyan a szegeket.',
    wait: 'A fa dagad és zsugorodik. Hagyd a próbadarabot és a szegeket egy éjszakára abban a szobában, ahol játszani fogtok, és próbáld ki újra.',
    found: 'A bevált fúró és felületkezelés:',
  },
  build: {
    title: 'Aztán készítsd el a játékot',
    pegs: 'Vágd le a többi szeget ütköző mellett, hogy mind {{length}} hosszú legyen. Törd le az élüket, és színezz {{pegs}} darabot pirosra, {{pegs}} darabot feketére, ugyanúgy, mint a próbánál. Mindet próbáld ki a próbalyukban, és amelyik eltér, azt csiszold vagy lakkozd.',
    block:
      'Tégy egymásra {{depth}} kész szeget: a terv szerint ez {{height}}. A kocka pontosan olyan magas legyen, mint ez az oszlop, mert a teli lyukban a szegeknek fent is, lent is síkban kell állniuk.',
    drill:
      'Ellenőrizd a sablon vonalzóit, rögzítsd a sablont a kockára, és szúrd át az árral a kereszteket. Szorítsd a kockát egy alátétdeszkára, és fúrd át merőlegesen a bevált fúróval.',
    bores:
      'Minden lyukat munkálj meg úgy, mint a próbalyukat, törd le a peremét, és próbáld ki szegekkel. Ha valamelyik laza, kenj bele kevés lakkot, és hagyd megszáradni. A pálcának könnyen át kell csúsznia. Csiszold le a szálkákat; olaj ne kerüljön a lyukakba.',
    stand:
      'Ragassz mindkét tartóhoz egy oldallapot, alul síkba igazítva. Ragaszd őket a talpra, tartóval befelé, közéjük pedig a hátlapot. Előbb próbáld össze szárazon: a kocka feküdjön fel mindkét tartóra, egyik lyuk se essen tartó fölé, és a kockát könnyen ki lehessen emelni. Ha csúszkál, ragassz egy-egy lécet keresztbe az oldallapok két végére.',
    tray: 'Ragaszd a lejtőt a hátlap tetejére és a talpra, hogy a kieső szegek feléd guruljanak. Állítsd az állványt a tálca hátsó végébe: a tálca felfogja a szegeket.',
  },
  template: {
    title: 'Fúrósablon, 1:1',
    scale: 'Nyomtasd 100%-os („tényleges”) méretben, ne az oldalhoz igazítva!',
    check:
      'Utána mérd meg mindkét vonalzót: a hosszuk {{ruler}}. Ha nem annyi, javítsd a beállítást, és nyomtasd újra.',
    use: 'Vágd ki a négyzetet ({{outline}}), és szúrd át a kereszteket; a távolságuk {{pitch}}. A körök a farudat mutatják. A fúró méretét hulladékfán próbáld ki.',
    onScreen: 'Csak papíron mérethű.',
    picture: 'A kocka körvonala ({{outline}}) a lyukak középpontjával, és mindkét irányban egy vonalzó',
  },
  leaflet: {
    title: 'Földalatti: játékszabály',
    about:
      'Ketten szegeket nyomtok egy fakockába, és meg kell jegyeznetek, mi van belül. Egyikőtök {{pegs}} piros, másikotok {{pegs}} fekete szeget kap kézbe.',
    bore: 'Egy lyukba {{depth}} szeg fér. Az új szeget felül kell benyomni, amíg síkba nem kerül; ez lejjebb tolja a többit. A legrégebbi szeg csak a teli lyukban ér le a kocka aljára, és csak ekkor számít alul. A következő szeg kilöki: ilyenkor visszajár a gazdájának, fogoly lesz, vagy végleg kiesik. A kocka alá lesni tilos!',
    picture: 'Egy lyuk minden lépés után. Az első szeg leér a kocka aljára, aztán kiesik.',
    play: 'Így játsszatok',
    step: {
      start:
        'Ürítsétek ki a kockát a pálcával. Válasszatok játékmenetet (elsőre ez a legjobb: {{first}}), és sorsoljátok ki, ki kezd.',
      push: 'Felváltva nyomjatok be egy-egy saját szeget. Az első {{opening}} szeg a nyitás: ezek üres lyukba kerülnek. Utána bármelyik lyuk választható.',
      look: 'Ahol van megnézés, ott a nyitás után szeg helyett ki is emelheted és megbillentheted a kockát. Az alját mindketten látjátok. Ezekben a játékmenetekben nyerni csak megnézéssel lehet, de a tiéddel az ellenfél is nyerhet. Ha nem dönt el semmit, a játék folytatódik.',
      stop: 'Aki sem szeget tenni, sem megnézni nem tud, passzol. Két egymás utáni passz vagy összesen {{turnLimit}} lépés után vége: az nyer, aki kevesebb szeget vesztett, az egyenlőség döntetlen.',
    },
    way: 'Játékmenet',
    fallen: 'A kieső szeg',
    look: 'Megnézés',
    end: 'Ki nyer?',
    yes: 'van',
    no: 'nincs',
    fate: {
      hand: 'visszajár',
      captive: 'fogoly',
      out: 'végleg kiesik',
    },
    fates: 'az ellenfélé: {{opposing}}\na sajátod: {{own}}',
    mode: {
      capture: 'Az nyer, akinek előbb lesz {{captives}} foglya.',
      knockout: 'Veszítesz, ha a lépésed után üres a kezed, és nem is kaptál vissza szeget.',
      majority: 'Az nyer, akinek több szege van alul.',
      finalBelow: 'Ha mindkét kéz üres, az nyer, akinek több szege van alul. Az egyenlőség döntetlen.',
      finalBoth: 'Ugyanígy, de a kocka teteje és alja együtt számít.',
      topAndBottom:
        'Ha fent is, lent is legalább {{least}} szeged van, az összegük a pontszámod, különben nulla. A több pont nyer.',
      patternBelow: 'Alul egy teljes sor, oszlop vagy átló nyer. Ha mindkettőtöknek van, az nyer, aki megnézte.',
      patternBoth: 'Ugyanígy, de fent is kell egy sor, bárhol.',
      encircle:
        'Nincs nyitás és megnézés, a kieső szeg visszajár. Bárhová tehetsz, csak oda nem, ahová az ellenfél az imént tett. A kocka tetején a sorban vagy oszlopban szomszédos, egyszínű szegek egy csoport; a magányos szeg is az. Ha a lépésed után az ellenfél egy csoportja mellett sem sorban, sem oszlopban nincs üres lyuk, a szegei a foglyaid. Ürítsd ki a kockát, a többi szeg visszajár. Az új kört az ellenfél kezdi. {{captives}} fogollyal nyersz.',
      solitaire:
        'Mindkét színnel te játszol, a kieső szeg visszajár. Nyomj be {{setUp}} szeget, ebből az első {{opening}} üres lyukba kerüljön. Folytasd, és ha szerinted már minden lyuk alján ugyanaz a szín van, mint a tetején, nézd meg. Ha tévedtél, játssz tovább. Minél kevesebb a lépés és a megnézés, annál jobb. Cél lehet a tető tükörképe vagy egy előre lerajzolt kép is.',
    },
    variations: 'Változatok két játékosra, külön vagy együtt:',
    noRepeat: 'Ahová legutóbb tettetek, oda egyikőtök sem tehet.',
    turning: 'A nyitás után, aki szeget tett vagy megnézett, negyedet fordít a kockán.',
    pattern: 'Sor helyett bármilyen megbeszélt alakzat lehet a cél, elforgatva, tükrözve vagy eltolva is.',
    rulings: 'Az eredeti játékszabály alapján, a mi szavainkkal. Amit az nyitva hagy, azt mi döntöttük el.',
  },
};
