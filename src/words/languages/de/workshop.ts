import type { Texts } from '../../texts.ts';

export const workshop: Texts['workshop'] = {
  title: 'Selbst bauen',
  about:
    'Bau das Spiel aus einem Holzklotz und einem Rundstab. Miss deinen Rundstab und druck Stückliste, Zeichnung, Anleitung, Bohrschablone und Regeln auf A4 oder Letter.',
  diameter: {
    label: 'Durchmesser des Rundstabs in mm',
    gives: 'Das ergibt einen Block von {{block}}. Jeder Durchmesser von {{least}} bis {{most}} geht.',
    notANumber: 'Gib den Durchmesser in Millimetern ein, etwa {{example}}.',
    tooThin: 'Solche Stifte wären zu klein zum Greifen. Nimm einen Rundstab von {{least}} bis {{most}}.',
    tooThick: 'Diese Schablone passt nicht aufs Blatt. Nimm einen Rundstab von {{least}} bis {{most}}.',
    onlyLeaflet: 'Bis dahin lassen sich nur die Regeln drucken.',
  },
  forDowel: 'Földalatti, für einen Rundstab von {{dowel}}',
  choking: 'Kinder unter drei Jahren können an den Stiften ersticken. Halte das Spiel von ihnen fern.',
  parts: {
    title: 'Stückliste',
    ours: 'Die Maße stammen von uns, nicht vom Originalspiel. Sie folgen den Proportionen des Blocks auf dem Bildschirm, mit einem einfacheren Gestell.',
    untried: 'Nach diesem Plan hat noch niemand gebaut. Prüfe jedes Maß, und probiere alles zuerst an einem Reststück.',
    picture: 'Der fertige Block auf seinem Gestell',
    part: 'Teil',
    count: 'Anzahl',
    size: 'Maße',
    material: 'Material',
    buyTitle: 'Wie viel Rundstab du brauchst',
    buy: 'Kauf {{length}} für die Stifte. Darin sind {{cut}} für jeden Sägeschnitt und {{end}} zum Festhalten am Ende. Nimm gerade, runde Stäbe aus einer Lieferung: Gleich beschriftete sind oft verschieden dick, und geriffelte eignen sich nicht.',
    toolsTitle: 'Was du sonst brauchst',
    tools:
      'Feinsäge, Bohrständer, Holzbohrer etwa im Maß des Rundstabs, die {{height}} tief reichen, Zwingen, Messschieber, Ahle, Schleifpapier, Holzleim sowie Klarlack, rote und schwarze Beize für Spielzeug. Heb ein Reststück vom Holz des Blocks auf. Sägen und Bohren übernehmen Erwachsene, mit Schutzbrille.',
  },
  part: {
    block: { name: 'Block', material: 'Trockenes Hartholz, etwa Buche' },
    peg: { name: 'Stift', material: 'Dein Rundstab: {{pegs}} rot, {{pegs}} schwarz, {{spare}} als Ersatz' },
    rod: { name: 'Stab', material: 'Ein dünnerer Rundstab, der frei gleitet' },
    base: { name: 'Boden', material: 'Sperrholz' },
    support: { name: 'Stütze', material: 'Sperrholz' },
    cheek: { name: 'Wange', material: 'Sperrholz' },
    back: { name: 'Rückwand', material: 'Sperrholz' },
    slope: { name: 'Rutsche', material: 'Feste Pappe' },
    tray: { name: 'Schale', material: 'Ein flacher Deckel, innen mindestens so groß' },
  },
  drawing: {
    title: 'Zeichnung',
    about:
      'Alle Maße in Millimetern, die Buchstaben wie in der Stückliste. Es gelten die Zahlen: Dies ist keine Schablone.',
    above: 'Der Block von oben. Die Löcher gehen ganz durch. Ihren Durchmesser findest du am Reststück.',
    front: 'Block und Gestell im Schnitt von vorn, ohne die Rutsche.',
    side: 'Das Gestell im Schnitt von der Seite. Alle Bretter sind {{board}} dick.',
    pegAndRod: 'Ein Stift und der Stab. Brich an beiden Enden die Kanten.',
  },
  steps: {
    title: 'Schritt für Schritt',
  },
  fit: {
    title: 'Finde zuerst die Passung an einem Reststück',
    why: 'Ein Loch hat keinen Boden: Nur die Reibung hält den Stift. Auf dem Bildschirm sind die Löcher zu weit (bohre nie ihre {{loose}}), ein echter Stift fiele hindurch. Darum nennt der Plan kein Bohrermaß. Es hängt von Rundstab, Bohrer und Holz ab.',
    pegs: 'Säge die Ersatzstifte {{length}} lang und brich ihre Kanten. Färbe sie wie später die übrigen und lass sie trocknen. Farbe und Lack machen einen Stift dicker und länger, Beize trägt kaum auf.',
    drill:
      'Spann ein Reststück aus demselben Holz fest, so dick wie der Block und mit gleicher Faserrichtung. Durchbohre es mit dem Bohrer, der {{dowel}} am nächsten kommt.',
    test: 'Die Passung stimmt, wenn ein einzelner Stift sitzen bleibt, während du das Holz auf den Tisch klopfst, und ein Kinderdaumen trotzdem {{depth}} Stifte weiterschieben kann. Prüfe beide Farben.',
    mend: 'Zu stramm? Weite das Loch etwas mit Schleifpapier um den Stab, oder nimm den nächstgrößeren Bohrer. Zu lose? Bohre neu mit einem kleineren, oder lackiere die Stifte dünn.',
    wait: 'Holz quillt und schwindet. Lass Reststück und Stifte über Nacht in dem Zimmer, in dem ihr spielen werdet, und prüfe noch einmal.',
    found: 'Dieser Bohrer und dieser Anstrich passen:',
  },
  build: {
    title: 'Dann bau das Spiel',
    pegs: 'Säge die übrigen Stifte an einem Anschlag, damit jeder {{length}} lang wird. Brich die Kanten und färbe {{pegs}} rot und {{pegs}} schwarz, genau wie bei der Probe. Prüfe jeden im Probeloch, und schleife oder lackiere die, die abweichen.',
    block:
      'Staple {{depth}} fertige Stifte; das sollte {{height}} ergeben. Mach den Block genau so hoch wie deinen Stapel: Ein volles Loch muss oben und unten bündig sein.',
    drill:
      'Prüfe die Lineale der Schablone, kleb sie auf den Block und stich jedes Kreuz mit der Ahle vor. Spann den Block auf ein Abfallbrett und bohre mit dem erprobten Bohrer senkrecht durch.',
    bores:
      'Bearbeite jedes Loch wie das Probeloch, brich seine Ränder und prüfe es mit Stiften. Ist eines zu lose, streiche etwas Lack hinein und lass ihn trocknen. Der Stab muss frei hindurchgleiten. Schleif alle Splitter ab. Öl gehört nicht in die Löcher.',
    stand:
      'Leime jede Stütze unten bündig an eine Wange. Leime beide mit den Stützen nach innen auf den Boden, und die Rückwand dazwischen. Probiere es erst trocken: Der Block muss auf beiden Stützen liegen, ohne dass sie ein Loch verdecken, und sich leicht herausheben lassen. Rutscht er, leime vorn und hinten ein Reststück quer an die Wangen.',
    tray: 'Leime die Rutsche oben auf die Rückwand und auf den Boden, damit gefallene Stifte zu dir rollen. Stell das Gestell hinten in die Schale, die sie auffängt.',
  },
  template: {
    title: 'Bohrschablone, 1:1',
    scale: 'Druck mit 100 % („Tatsächliche Größe“), nicht „An Seite anpassen“.',
    check: 'Miss dann beide Lineale nach. Jedes muss {{ruler}} lang sein. Sonst ändere die Einstellung und druck neu.',
    use: 'Schneide das Quadrat aus ({{outline}}) und stich die Kreuze vor; ihr Abstand ist {{pitch}}. Die Kreise zeigen den Rundstab. Das Bohrermaß findest du am Reststück.',
    onScreen: 'Maßhaltig ist sie nur auf Papier.',
    picture: 'Der Umriss des Blocks von {{outline}} mit den Mitten der Löcher und einem Lineal in jeder Richtung',
  },
  leaflet: {
    title: 'Földalatti: die Regeln',
    about:
      'Zwei stecken Stifte in einen Block und merken sich, was darin ist. Einer nimmt {{pegs}} rote Stifte als Vorrat, der andere {{pegs}} schwarze.',
    bore: 'In ein Loch passen {{depth}} Stifte. Jeder neue wird oben bündig hineingedrückt und schiebt die anderen tiefer. Nur im vollen Loch erreicht der älteste die Unterseite und zählt dort. Der nächste Stift lässt ihn herausfallen: Er geht zurück in seinen Vorrat, wird gefangen oder scheidet aus. Nicht unter den Block schauen!',
    picture: 'Ein Loch nach jedem Zug. Der erste Stift wandert zur Unterseite und fällt dann heraus.',
    play: 'So wird gespielt',
    step: {
      start: 'Leert den Block mit dem Stab. Wählt eine Spielart (für den Anfang: {{first}}) und lost aus, wer beginnt.',
      push: 'Steckt abwechselnd einen Stift aus dem eigenen Vorrat in ein Loch. Die ersten {{opening}} Stifte, die Eröffnung, kommen in leere Löcher. Danach ist jedes Loch erlaubt.',
      look: 'In Spielarten mit Aufdecken darfst du nach der Eröffnung stattdessen den Block anheben und kippen. Beide sehen die Unterseite. Gewonnen wird dort nur beim Aufdecken, auch bei dem des Gegners. Entscheidet es nichts, geht es weiter.',
      stop: 'Wer weder stecken noch aufdecken kann, passt. Nach zweimal Passen in Folge oder insgesamt {{turnLimit}} Zügen ist Schluss: Wer weniger Stifte verloren hat, gewinnt. Gleichstand ist unentschieden.',
    },
    way: 'Spielart',
    fallen: 'Ein gefallener Stift',
    look: 'Aufdecken',
    end: 'Wer gewinnt',
    yes: 'ja',
    no: 'nein',
    fate: {
      hand: 'geht zurück',
      captive: 'wird gefangen',
      out: 'scheidet aus',
    },
    fates: 'fremder: {{opposing}}\neigener: {{own}}',
    mode: {
      capture: 'Wer zuerst {{captives}} Gefangene hat, gewinnt.',
      knockout: 'Du verlierst, wenn dein Vorrat nach deinem Zug leer ist und kein Stift zurückkam.',
      majority: 'Wer unten mehr Stifte hat, gewinnt.',
      finalBelow: 'Sind beide Vorräte leer, gewinnt, wer unten mehr Stifte hat. Gleichstand ist unentschieden.',
      finalBoth: 'Ebenso, aber oben und unten zählen zusammen.',
      topAndBottom:
        'Mindestens {{least}} Stifte oben und {{least}} unten zählen ihre Summe, weniger nichts. Die höhere Summe gewinnt.',
      patternBelow:
        'Eine volle Reihe unten gewinnt: quer, längs oder diagonal. Haben beide eine, gewinnt, wer aufdeckt.',
      patternBoth: 'Ebenso, aber auch oben braucht es eine Reihe, egal wo.',
      encircle:
        'Ohne Eröffnung und Aufdecken; gefallene Stifte gehen zurück. Erlaubt ist jedes Loch außer dem, das der Gegner gerade benutzt hat. Gleichfarbige Stifte, die oben quer oder längs benachbart sind, bilden eine Gruppe; ein einzelner ist auch eine. Grenzt nach deinem Zug an eine fremde Gruppe quer und längs kein leeres Loch, sind ihre Stifte deine Gefangenen. Leere den Block und gib alle anderen zurück. Der Gegner beginnt die nächste Runde. {{captives}} Gefangene gewinnen.',
      solitaire:
        'Du spielst beide Farben; gefallene Stifte gehen zurück. Steck zuerst {{setUp}} Stifte, die ersten {{opening}} in leere Löcher. Steck weiter, bis du meinst, dass jedes Loch unten dieselbe Farbe zeigt wie oben, und deck auf. Stimmt es nicht, mach weiter. Je seltener du steckst und aufdeckst, desto besser. Andere Ziele: das Spiegelbild der Oberseite oder ein vorher gemaltes Bild.',
    },
    variations: 'Varianten zu zweit, einzeln oder zusammen:',
    noRepeat: 'Das Loch, das jeder zuletzt benutzt hat, ist für beide gesperrt.',
    turning: 'Wer nach der Eröffnung steckt oder aufdeckt, dreht danach den Block um ein Viertel.',
    pattern: 'Statt der Reihe gilt eine vereinbarte Form, auch gedreht, gespiegelt oder verschoben.',
    rulings: 'Nach der ungarischen Spielanleitung. Was sie offenlässt, haben wir festgelegt.',
  },
};
