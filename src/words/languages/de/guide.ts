import type { Texts } from '../../texts.ts';

export const guide: Texts['guide'] = {
  contents: 'Inhalt',
  copy: 'Link kopieren: {{title}}',
  ruling: 'Festlegung',
  rulings: 'Unsere Festlegungen',
  legend: 'Das haben wir entschieden, weil die gedruckten Regeln es offenlassen.',
  own: {
    playing: 'In dieser Partie',
    choosing: 'Wie gewählt',
  },
  backToGame: 'Zurück zur Partie',
  watch: 'Ansehen',
  stop: 'Stopp',
  scrub: 'Zug für Zug',
  again: 'Von vorn',
  push: 'Drücken',
  withRule: 'Mit dieser Regel',
  yours: 'Mach weiter, oder hol das Beispiel mit dem Regler zurück.',
  face: {
    top: 'Oben',
    under: 'Unten',
  },
  fit: {
    label: 'Wie fest der Stift sitzt',
    loose: 'lose',
    snug: 'fest',
  },
  wood: {
    label: 'Das Holz vor den Stiften',
    open: 'offen',
    closed: 'zu',
  },
  slow: {
    before: 'vorher',
    after: 'nachher',
  },
  ways: 'Die möglichen Lagen',
  openSide: 'frei',
  chapter: {
    block: 'Der Block, Schritt für Schritt',
    modes: 'Zehn Spielarten, ein Block',
    variations: 'Varianten',
    basicGame: 'Das Grundspiel',
  },
  block: {
    about:
      'Földalatti heißt „unterirdisch“: Zwei stecken Stifte in einen Block und merken sich, was darin ist. Sieh erst, wie er geht, dann die zehn Wege zum Sieg.',
    numbers: 'Jede Farbe hat {{pegs}} Stifte. Das Zuglimit liegt bei {{turnLimit}}.',
    soloNumbers: 'Jede Farbe hat {{pegs}} Stifte.',
    memory: 'Die Partie ist verdeckt: Niemand darf in oder unter den Block schauen.',
    open: 'Die Partie ist offen: Kippen, Röntgen und Schnitt kosten keinen Zug.',
    shapes: 'Jede dieser Formen gewinnt:',
    picture: 'Dieses Bild ist unten gesucht. Es dreht sich mit dem Block um:',
    basics: {
      title: 'Ein Loch',
      printed: {
        through: 'Hier ist ein Loch, aufgesägt. Es geht ganz durch und hat keinen Boden.',
        friction: 'Ein Stift bleibt nur darin, weil er fest sitzt: Die Reibung hält ihn.',
      },
      try: 'Drück den Stift weiter, und mach ihn dann lose.',
    },
    three: {
      title: 'Drei Stifte',
      printed: {
        shoves: 'Jeder neue Stift kommt oben hinein und schiebt die anderen tiefer.',
        full: 'Ein Loch ist genau drei Stifte tief, also bringt der dritte den ersten auf die Unterseite.',
      },
      try: 'Drück zweimal auf das Loch und folge dem roten Stift.',
    },
    fourth: {
      title: 'Der vierte Stift',
      printed: {
        falls: 'Für einen vierten ist kein Platz, also schiebt er den ältesten unten heraus.',
        queue: 'Ein Loch ist eine Warteschlange: Wer zuerst hineinkam, kommt zuerst heraus.',
      },
      try: 'Zieh den Regler, um es in Zeitlupe zu sehen.',
    },
    seeing: {
      title: 'Was du siehst',
      printed: {
        faces:
          'Die Oberseite zeigt den neuesten Stift eines Lochs. Die Unterseite zeigt den ältesten, aber nur, wenn das Loch voll ist.',
        memory:
          'Der mittlere ist nie zu sehen, und im Spiel zeigt die Unterseite zum Tisch. Darum ist es ein Gedächtnisspiel.',
      },
      try: 'Schließ das Holz. Welche Farbe bringt der nächste Stift nach unten?',
    },
    turns: {
      title: 'Neun Löcher',
      printed: {
        holes:
          'Der echte Block hat neun solche Löcher in drei Reihen. Hier sind die Reihen auseinandergesägt und stehen nebeneinander.',
        lot: 'Einer spielt Rot, der andere Schwarz. Das Los entscheidet, wer beginnt.',
        push: 'Abwechselnd steckt jeder einen eigenen Stift in ein Loch.',
      },
      gist: 'Meist hat jeder 20 im Vorrat.',
      rulings: {
        pegs: 'Jede Farbe hat 20 Stifte, wenn ihr euch nicht auf eine andere Zahl von 18 bis 30 einigt.',
        pass: 'Wer weder stecken noch aufdecken kann, muss passen.',
        limit:
          'Die Partie endet, wenn zweimal hintereinander gepasst wird, oder beim Zuglimit (meist 200). Stecken, Aufdecken und Passen zählen als Züge.',
        stopped: 'Wer dann weniger Stifte verloren hat, gewinnt. Gleichstand ist unentschieden.',
      },
    },
    opening: {
      title: 'Die Eröffnung',
      printed: {
        fill: 'Die ersten neun Stifte kommen in die neun leeren Löcher. Danach ist jedes Loch erlaubt.',
      },
      rulings: {
        only: 'Andere Züge gibt es in der Eröffnung nicht. Einkreisen hat keine Eröffnung.',
      },
      try: 'Drück auf die leeren Löcher.',
      note: 'Die Karten der Spieler zeigen den Stand und neben der Hand den Vorrat. Ein blauer Ring zeigt den letzten Zug. Die Scheibe liegt bei dem, der am Zug ist.',
    },
    look: {
      title: 'Aufdecken',
      printed: {
        turn: 'In Spielarten mit Aufdecken darfst du in deinem Zug den Block kippen, statt einen Stift zu stecken.',
      },
      rulings: {
        both: 'Beide sehen die Unterseite, und dein Aufdecken kann auch dem Gegner den Sieg bringen.',
        only: 'Gewonnen wird nur beim Aufdecken. Entscheidet es nichts, ist der Zug verbraucht, und es geht weiter.',
      },
      note: 'Die Punkte unter dem Brett auf jeder Karte zählen die Unterseite. Bis zum Aufdecken steht dort „?“.',
    },
    rod: {
      title: 'Der Stab',
      printed: {
        rod: 'Der Stab schiebt heraus, was noch in einem Loch steckt.',
        when: 'Er leert den Block nach der Partie. Nur eine Spielart, Einkreisen, braucht ihn früher.',
      },
      try: 'Nimm den Stab und wähle ein Loch.',
    },
    compared: {
      title: 'Was anders ist',
      printed: {
        same: 'Die Stifte bewegen sich in allen zehn Spielarten gleich, und Fangen ist die beste für den Anfang. Nur vier Dinge sind anders.',
        captive: 'Ein Gefangener ist ein Stift des Gegners, den du behältst.',
      },
      try: 'Wähle eine, und der Block wird danach gewertet.',
    },
    judged: {
      title: 'Eine Stellung, zehn Wertungen',
      printed: {
        same: 'Dieselben Stifte sind in einer Spielart gut für Rot und in einer anderen für Schwarz. Es leuchten die Stifte, mit denen eine Farbe vorn liegt.',
      },
      try: 'Wechsle die Spielart. Steck dann einen Stift und wechsle noch einmal.',
    },
    patterns: {
      title: 'Muster',
      printed: {
        what: 'In zwei Spielarten gewinnst du mit einem Muster: drei in einer Reihe oder jede Form, auf die ihr euch vorher einigt.',
        harder: 'Mehr Stifte oder eine kniffligere Form machen das Spiel schwerer.',
      },
      try: 'Zeichne eine Form: Drück auf Löcher, um sie zu füllen oder zu leeren.',
      rulings: {
        usual: 'Das übliche Muster sind drei in einer Reihe: quer, längs oder diagonal.',
        moved: 'Eine Form zählt auch gedreht, gespiegelt oder verschoben. Die anderen Löcher sind egal.',
        both: 'Zeigen beide Farben das Muster, gewinnt, wer aufgedeckt hat.',
      },
    },
    groups: {
      title: 'Gruppen',
      printed: {
        open: 'Beim Einkreisen sind gleichfarbige Stifte, die oben nebeneinanderliegen, eine Gruppe. Sie ist frei, solange sie eine freie Seite hat: ein leeres Loch direkt daneben, nicht über Eck.',
      },
      try: 'Drück auf einen Stift für seine Gruppe, oder auf ein leeres Loch, um es zu füllen.',
      rulings: {
        group:
          'Oberste Stifte einer Farbe, die quer oder längs benachbart sind, bilden eine Gruppe. Sie ist eingekreist, wenn kein leeres Loch neben ihr liegt. Der Rand zählt als Mauer.',
        checked:
          'Nach einem Zug werden nur die Gruppen des Gegners geprüft. Schließt du eine eigene Gruppe ein, wird sie also im nächsten Zug gefangen, außer der neue Stift verdeckt sie.',
      },
    },
  },
  compared: {
    column: {
      fall: 'Gefallener Stift',
      faces: 'Was zählt',
      look: 'Aufdecken',
      end: 'Das Ende',
    },
    fall: {
      hand: 'zurück zum Besitzer',
      captive: 'ein fremder ist gefangen',
      out: 'ein fremder ist aus dem Spiel',
      all: 'ist aus dem Spiel',
    },
    faces: {
      none: 'gefallene Stifte',
      top: 'oben',
      under: 'unten',
      both: 'oben und unten',
    },
    look: {
      yes: 'ja',
      no: 'nein',
    },
    end: {
      captives: 'Sieg mit {{needed}} Gefangenen',
      emptyHand: 'leerer Vorrat verliert',
      lastPeg: 'alle Stifte gespielt; wer mehr hat, siegt',
      more: 'Aufdecken: wer mehr hat, siegt',
      threeEach: 'Aufdecken: drei auf jeder Seite',
      pattern: 'Aufdecken: Das Muster ist da',
      picture: 'Rätsel für einen: ein Bild bauen',
    },
  },
  judged: {
    previous: 'Vorige Spielart',
    next: 'Nächste Spielart',
    fell: {
      hand: 'Der gefallene Stift geht zurück.',
      captive: 'Der gefallene Stift ist gefangen.',
      out: 'Der gefallene Stift ist raus.',
    },
    by: {
      captives: 'Gefangene: Rot {{red}}, Schwarz {{black}}.',
      shutIn: 'Gefangene, mit den leuchtenden: Rot {{red}}, Schwarz {{black}}.',
      lost: 'Verloren: Rot {{red}}, Schwarz {{black}}.',
      threeEach: 'Mit drei auf jeder Seite: Rot {{red}}, Schwarz {{black}}.',
      more: {
        under: 'Unten: Rot {{red}}, Schwarz {{black}}.',
        both: 'Oben und unten: Rot {{red}}, Schwarz {{black}}.',
      },
      pattern: {
        under: 'Nur eine Reihe unten zählt.',
        both: 'Es braucht eine Reihe auf jeder Seite.',
      },
      picture: 'Unten stimmen: {{right}} von 9.',
    },
    leader: {
      red: 'Rot führt.',
      black: 'Schwarz führt.',
      nobody: 'Niemand führt.',
    },
  },
  mode: {
    capture: {
      printed: {
        fall: 'Schiebst du einen Stift des Gegners heraus, ist er dein Gefangener. Ein eigener geht zurück in deinen Vorrat.',
        win: 'Wer fünf Gefangene hat, gewinnt.',
      },
    },
    knockout: {
      gist: 'Wer nach dem eigenen Zug keinen Stift mehr hat, verliert.',
      printed: {
        fall: 'Schiebst du einen Stift des Gegners heraus, ist er aus dem Spiel. Ein eigener geht zurück in deinen Vorrat.',
      },
      rulings: {
        win: 'Du verlierst, wenn dein Vorrat nach deinem Zug leer ist. Ein Stift, der dabei zurückkommt, zählt noch.',
      },
      note: 'Achte auf die Zahl neben der Hand. Ausgeschiedene Stifte liegen auf der Seite.',
    },
    majority: {
      printed: {
        win: 'Beim Aufdecken gewinnt, wer unten mehr Stifte hat. Gleichstand entscheidet nichts.',
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
      },
    },
    finalBelow: {
      printed: {
        win: 'Sind beide Vorräte leer, gewinnt, wer unten mehr Stifte hat.',
        fall: 'Jeder gefallene Stift ist aus dem Spiel.',
      },
      rulings: {
        draw: 'Gleichstand ist unentschieden.',
      },
    },
    finalBoth: {
      printed: {
        win: 'Sind beide Vorräte leer, gewinnt, wer oben und unten zusammen mehr Stifte hat.',
        fall: 'Jeder gefallene Stift ist aus dem Spiel.',
      },
      rulings: {
        draw: 'Gleichstand ist unentschieden.',
      },
    },
    topAndBottom: {
      gist: 'Haben das beide, gewinnt, wer zusammen mehr hat. Ein gefallener Stift geht an seinen Besitzer zurück.',
      printed: {
        win: 'Um beim Aufdecken zu gewinnen, brauchst du mindestens drei Stifte oben und drei unten.',
      },
      rulings: {
        both: 'Haben das beide, gewinnt, wer auf beiden Seiten zusammen mehr hat. Gleichstand entscheidet nichts.',
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
      },
      note: 'Am gekippten Block zeigt ein kleiner Punkt, dass der oberste Stift dieses Lochs zählt.',
    },
    patternBelow: {
      gist: 'Wenn ihr nichts anderes ausmacht, sind das Muster drei in einer Reihe.',
      printed: {
        win: 'Beim Aufdecken gewinnt die Farbe, die unten das Muster zeigt.',
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
      },
    },
    patternBoth: {
      printed: {
        win: 'Beim Aufdecken gewinnt die Farbe, die das Muster oben und unten zeigt. Es müssen nicht dieselben Löcher sein.',
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
      },
      note: 'Am gekippten Block zeigt ein kleiner Punkt, dass der oberste Stift dieses Lochs zählt.',
    },
    encircle: {
      gist: 'Eine Gruppe ist ein Stift oder mehrere gleichfarbige nebeneinander, nicht über Eck. Es gibt keine Eröffnung.',
      printed: {
        push: 'Du darfst in jedes Loch und auf jede Farbe stecken, nur nicht in das Loch, das dein Gegner gerade benutzt hat.',
        rod: 'Hat eine Gruppe des Gegners kein leeres Loch mehr neben sich, ist sie eingekreist: Leere den Block mit dem Stab. Die obersten Stifte der Gruppe sind deine Gefangenen, alle anderen gehen zurück.',
        win: 'Wer sieben oder mehr Gefangene hat, gewinnt.',
      },
      rulings: {
        fall: 'Es gibt keine Eröffnung, und ein gefallener Stift geht an seinen Besitzer zurück.',
        round: 'Nach dem Stab beginnt der andere Spieler, und kein Loch ist gesperrt.',
      },
    },
    solitaire: {
      printed: {
        goal: 'Ein Rätsel für einen: Bau auf der Unterseite ein Bild, ohne sie zu sehen.',
        alone: 'Du steckst beide Farben, und gefallene Stifte gehen zurück in ihren Vorrat.',
        setUp: 'Die ersten zwölf Stifte sind der Aufbau. Danach darfst du stecken oder aufdecken.',
        win: 'Ist das Ziel beim Aufdecken erreicht, ist das Rätsel gelöst.',
        other: 'Das Ziel kann auch eine Kopie der Oberseite sein, oder ihr Spiegelbild.',
      },
      rulings: {
        setUp: 'Beim Aufbau kommen neun Stifte in die leeren Löcher und drei, wohin du willst.',
        top: 'Es gilt die Oberseite, wie sie beim Aufdecken aussieht.',
        score: 'Gezählt wird jedes Stecken und Aufdecken nach dem Aufbau: je weniger, desto besser.',
      },
      note: 'Die Karte oben zeigt das Bild, und wie viele Züge es mindestens braucht.',
    },
  },
  variation: {
    noRepeat: {
      printed: {
        rule: 'Du darfst nicht in ein Loch stecken, das gerade benutzt wurde.',
      },
      rulings: {
        both: 'Die Löcher, in die Rot und Schwarz zuletzt gesteckt haben, sind für beide gesperrt.',
        stays: 'Auch die Stifte der Eröffnung zählen. Aufdecken und Passen heben keine Sperre auf.',
      },
    },
    turning: {
      printed: {
        rule: 'Dreh den Block nach dem Stecken oder Aufdecken ein Viertel nach links oder rechts, so langsam, dass man folgen kann.',
      },
      rulings: {
        none: 'Nicht gedreht wird in der Eröffnung, nach dem Passen, nach dem Einkreisen und nach dem letzten Zug der Partie.',
      },
    },
  },
  ludo: {
    basicOnly: 'Keine Hausregeln: Das ist das Grundspiel.',
    overrides: 'Diese Hausregeln haben Vorrang vor den Grundregeln.',
    origin:
      'Das Spiel stammt von Pachisi ab, einem alten Laufspiel aus Indien. In Korea spielt man das verwandte Yut. Unterwegs hat es viele Hausregeln gesammelt.',
    gist: 'Kurz gesagt: Eine Sechs bringt eine Figur ins Spiel, und jeder Wurf bewegt eine Figur. Wer geschlagen wird, fängt von vorn an. Bring zuerst alle vier ins Ziel.',
    familyAbout:
      'Nichts davon steht in den gedruckten Regeln. Es ist das Brett aus den meisten ungarischen und deutschen Schachteln, samt seinen Regeln. Jede lässt sich mit den anderen Hausregeln mischen.',
    board40Picture: 'Der Weg von Rot: aus der Ecke auf den Pfeil, einmal herum und auf die vier Zielfelder.',
    board52Picture: 'Der Weg von Rot: aus der Ecke auf den Pfeil, einmal herum und über die Zielgerade ins Ziel.',
    board: {
      title: 'Der Weg einer Figur',
      on52: {
        printed: {
          pawns: 'Zwei bis vier spielen im Uhrzeigersinn. Jeder hat vier Figuren, die in seiner Ecke warten.',
          win: 'Bring deine Figuren einmal um die Laufbahn und über deine Zielgerade. Wer zuerst alle vier im Ziel hat, gewinnt.',
        },
        try: 'Schieb eine Figur mit dem Regler bis ans Ende.',
        rulings: {
          board: 'Die Laufbahn hat 52 Felder, jede Zielgerade fünf.',
          lot: 'Das Los entscheidet, wer beginnt.',
        },
      },
      on40: {
        printed: {
          pawns: 'Zwei bis vier spielen im Uhrzeigersinn. Jeder hat vier Figuren, die in seiner Ecke warten.',
          win: 'Bring deine Figuren einmal um die Laufbahn und auf deine vier Zielfelder. Wer sie zuerst füllt, gewinnt.',
        },
        try: 'Schieb eine Figur mit dem Regler bis ans Ende.',
        rulings: {
          lot: 'Das Los entscheidet, wer beginnt.',
        },
      },
    },
    entering: {
      title: 'Einsetzen',
      printed: {
        six: 'Bei einer Sechs darfst du eine Figur auf dein Startfeld setzen und dann noch einmal würfeln. Sonst bringt eine Sechs keinen Extrawurf.',
        taken: 'Steht dort deine eigene Figur, darfst du nicht einsetzen. Pflicht ist das Einsetzen nie.',
      },
    },
    moving: {
      title: 'Ziehen',
      printed: {
        walk: 'Würfle und zieh eine Figur um die Augenzahl vor. Figuren werden übersprungen, ihr Feld zählt mit.',
        own: 'Ein Zug darf nicht auf deiner eigenen Figur enden.',
        pass: 'Du passt nur, wenn keine Figur auf dem Brett ziehen kann.',
      },
    },
    capturing: {
      title: 'Schlagen',
      printed: {
        land: 'Landest du beim Ziehen oder Einsetzen auf einer fremden Figur, muss sie zurück in ihre Ecke.',
        safe: 'Kein Feld der Laufbahn ist sicher, auch kein Startfeld.',
      },
    },
    home: {
      title: 'Ins Ziel kommen',
      on52: {
        printed: {
          path: 'Auf ihrer Zielgeraden kann eine Figur nicht geschlagen werden.',
          house: 'Jeder Wurf, der bis ins Ziel oder darüber hinaus reicht, endet im Ziel.',
        },
        rulings: {
          last: 'Mit der vierten Figur im Ziel endet dein Zug: Ein übriger Würfel oder ein Extrawurf verfällt.',
        },
      },
      on40: {
        family: {
          house:
            'Auf ein Zielfeld passt eine Figur, und niemand kann sie schlagen. Sie darf weiter nach innen ziehen und dabei andere überspringen.',
          win: 'Keine Figur darf über das letzte Zielfeld hinaus. Du bist fertig, wenn deine Figuren alle vier besetzen.',
        },
        rulings: {
          last: 'Mit der vierten Figur im Ziel endet dein Zug: Ein übriger Würfel oder ein Extrawurf verfällt.',
        },
      },
    },
  },
  houseRule: {
    sixAgain: {
      printed: {
        rule: 'Zeigt ein Wurf eine Sechs, würfelst du noch einmal, auch wenn du passt.',
      },
      rulings: {
        once: 'Ein Wurf bringt nie mehr als einen Extrawurf.',
      },
    },
    sum: {
      printed: {
        rule: 'Würfle mit zwei Würfeln. Eine Figur zieht die Summe. Zeigt ein Würfel eine Sechs, darfst du stattdessen einsetzen.',
      },
      rulings: {
        enter: 'Das Einsetzen verbraucht den ganzen Wurf.',
        home: 'Bei „Genauer Wurf“ oder „Abprallen“ darf ein Würfel allein eine Figur genau ins Ziel bringen. Das verbraucht den ganzen Wurf.',
      },
    },
    split: {
      printed: {
        rule: 'Würfle mit zwei Würfeln. Jeder ist ein eigener Zug, in beliebiger Reihenfolge, oder ihre Summe ist ein Zug.',
      },
      rulings: {
        same: 'Beide Würfel dürfen dieselbe Figur bewegen, und mit einer Sechs darfst du einsetzen.',
        pass: 'Wer passt, verzichtet auf alle übrigen Würfel. Du musst nicht so wählen, dass du beide nutzen kannst.',
        extra: 'Ein Extrawurf kommt erst, wenn die Würfel benutzt oder verfallen sind.',
      },
    },
    stopShort: {
      printed: {
        rule: 'Würde ein Zug auf deiner eigenen Figur enden, hält er auf dem nächsten Feld davor, auf dem keine von dir steht. Dort wird wie üblich geschlagen.',
      },
      rulings: {
        not: 'Das gilt weder beim Einsetzen noch beim Abprallen.',
      },
    },
    share: {
      printed: {
        rule: 'Zwei deiner Figuren dürfen auf einem Feld stehen, aber nicht drei.',
      },
      rulings: {
        both: 'Landet dort ein Gegner, schlägt er beide.',
      },
    },
    blockade: {
      printed: {
        rule: 'Zwei deiner Figuren dürfen auf einem Feld stehen. Keine andere Figur, auch keine eigene, darf daran vorbei, dort landen oder dort eingesetzt werden.',
      },
      rulings: {
        path: 'Ein Paar auf der Zielgeraden sperrt nichts.',
      },
    },
    safeStart: {
      printed: {
        rule: 'Auf dem eigenen Startfeld kann eine Figur nicht geschlagen werden.',
      },
      rulings: {
        share: 'Wer dort landet, teilt sich das Feld mit ihr, schlägt aber jeden ungeschützten Gegner darauf.',
      },
    },
    safeSquares: {
      printed: {
        rule: 'Auf einem sicheren Feld kann keine Figur geschlagen werden.',
      },
      rulings: {
        where:
          'Das sind die vier Sterne, acht Felder nach jedem Startfeld. Figuren, die sich dort treffen, teilen sich das Feld.',
      },
    },
    exact: {
      printed: {
        rule: 'Ein Zug über das Ziel hinaus ist nicht erlaubt.',
      },
    },
    bounce: {
      printed: {
        rule: 'Eine Figur läuft bis ins Ziel und die übrigen Augen wieder zurück.',
      },
      rulings: {
        not: 'Sie darf nicht dort enden, wo sie stand, und die Zielgerade nicht verlassen.',
      },
    },
    teams: {
      printed: {
        rule: 'Ihr spielt zu viert, und wer sich gegenübersitzt, bildet ein Team. Dieses Spiel heißt Uckers.',
      },
      rulings: {
        share: 'Partner schlagen einander nie, sondern teilen sich das Feld.',
        help: 'Sind deine vier Figuren im Ziel, ziehst du mit denen deines Partners, wenn du an der Reihe bist.',
        win: 'Das Team mit allen acht Figuren im Ziel gewinnt.',
      },
    },
    playOn: {
      gist: 'Mit dem Sieger ist nicht Schluss: Die anderen spielen um die Plätze weiter.',
      rulings: {
        rule: 'Ihr spielt um die Plätze weiter, bis nur einer übrig ist. Wer fertig ist, wird übersprungen. Mit Teams geht das nicht.',
      },
    },
    board40: {
      family: {
        track: 'Die Laufbahn hat 40 Felder. Nach einer Runde biegt eine Figur auf die vier Zielfelder ihrer Farbe ein.',
        house:
          'Auf ein Zielfeld passt eine Figur, und niemand kann sie schlagen. Sie darf weiter nach innen ziehen und dabei andere überspringen.',
        win: 'Keine Figur darf über das letzte Zielfeld hinaus. Du bist fertig, wenn deine Figuren alle vier besetzen.',
        sum: 'Zählen zwei Würfel zusammen, darfst du einen allein nutzen, wenn der Zug auf einem Zielfeld endet. Das verbraucht den ganzen Wurf.',
        not: 'Dieses Brett hat keine Zielgerade und keine Sterne. „Genauer Wurf“, „Abprallen“ und „Sichere Felder“ gehen hier darum nicht.',
      },
    },
    pawns3: {
      family: {
        rule: 'Jede Farbe hat drei Figuren. Wo eine Regel von vier oder von den acht eines Teams spricht, sind alle gemeint.',
        house: 'Auf dem Brett mit 40 Feldern bleibt es bei vier Zielfeldern, und drei beliebige genügen.',
      },
    },
    pawns2: {
      family: {
        rule: 'Jede Farbe hat zwei Figuren. Wo eine Regel von vier oder von den acht eines Teams spricht, sind alle gemeint.',
        house: 'Auf dem Brett mit 40 Feldern bleibt es bei vier Zielfeldern, und zwei beliebige genügen.',
      },
    },
    headStart: {
      family: {
        rule: 'Jede Farbe beginnt mit einer Figur auf dem Startfeld und den übrigen in der Ecke.',
      },
    },
    threeTries: {
      family: {
        rule: 'Steht jede deiner Figuren in der Ecke oder so weit im Ziel, wie es geht, darfst du bis zu dreimal würfeln.',
        six: 'Die Versuche enden mit der ersten Sechs, und ein Extrawurf bringt keine neuen.',
      },
    },
    clearStart: {
      family: {
        rule: 'Solange eine Figur in deiner Ecke wartet, muss eine Figur auf deinem Startfeld weiterziehen, wenn sie kann.',
        order: 'Diese Pflicht hat Vorrang vor Einsetzpflicht und Schlagzwang.',
      },
    },
    mustEnter: {
      family: {
        rule: 'Wer eine Figur einsetzen kann, muss es tun.',
        order: 'Diese Pflicht hat Vorrang vor dem Schlagzwang.',
      },
    },
    mustCapture: {
      family: {
        rule: 'Kannst du beim Ziehen oder Einsetzen schlagen, musst du es tun. Gibt es mehrere solche Züge, darfst du wählen.',
        order: 'Es zählen nur die Züge, die die anderen Pflichten übrig lassen.',
      },
    },
  },
  figure: {
    fit: {
      loose: 'Lose: Nichts hält den Stift, er fällt glatt hindurch.',
      slipping: 'Er reibt, aber zu wenig: Der Stift rutscht hindurch.',
      snug: 'Fest: Die Reibung hält den Stift, wohin du ihn auch drückst.',
    },
    bore: {
      one: 'Ein Stift kommt oben hinein.',
      two: 'Der nächste schiebt ihn tiefer.',
      three: 'Bei dreien ist der erste Stift unten zu sehen.',
      four: 'Der vierte hat den ältesten herausgeschoben: zuerst hinein, zuerst heraus.',
    },
    seeing: {
      open: 'Aufgesägt zeigt ein Loch alle seine Stifte.',
      closed: 'Geschlossen zeigt es nur seine zwei Enden. Die Mitte musst du dir merken.',
    },
    turns: {
      apart: 'Jedes Loch ist eine eigene Schlange: Ein Stift bewegt kein anderes.',
    },
    opening: {
      fill: 'In der Eröffnung kommt jeder Stift in ein leeres Loch.',
      over: 'Alle neun waren besetzt, also ist jetzt jedes Loch erlaubt.',
    },
    look: {
      both: 'Aufdecken zeigt beiden die Unterseite und kostet den Zug.',
    },
    rod: {
      empties: 'Der Stab geht ganz hindurch und leert das Loch.',
    },
    capture: {
      captive: 'Schiebst du einen Stift des Gegners heraus, ist er dein Gefangener.',
      own: 'Schiebst du wie Schwarz einen eigenen heraus, geht er zurück in deinen Vorrat.',
      win: 'Wer zuerst fünf Gefangene hat, gewinnt.',
    },
    knockout: {
      out: 'Schiebst du einen Stift des Gegners heraus, ist er aus dem Spiel.',
      win: 'Wer nach dem eigenen Zug keinen Stift mehr hat, verliert.',
    },
    majority: {
      build: 'Bring deine Farbe auf die Unterseite: Nur ein volles Loch zeigt dort einen Stift.',
      look: 'Statt zu stecken, darfst du aufdecken. Gleichstand entscheidet nichts.',
      win: 'Beim Aufdecken gewinnt, wer unten mehr Stifte hat, egal wer aufdeckt.',
    },
    finalBelow: {
      out: 'Jeder Stift, der fällt, ist aus dem Spiel, egal wer ihn herausschiebt.',
      win: 'Sind beide Vorräte leer, gewinnt, wer unten mehr Stifte hat.',
    },
    finalBoth: {
      win: 'Sind beide Vorräte leer, zählen Oberseite und Unterseite zusammen.',
    },
    topAndBottom: {
      build: 'Du brauchst mindestens drei Stifte oben und drei unten.',
      look: 'Statt zu stecken, darfst du aufdecken. Hier hat niemand beides, also geht es weiter.',
      win: 'Rot bekommt drei auf jeder Seite und gewinnt beim nächsten Aufdecken.',
    },
    pattern: {
      below: 'Schieb deine Stifte tiefer, bis sie unten das Muster bilden.',
      both: 'Du brauchst das Muster oben und auch unten.',
      win: 'Das Muster gewinnt erst, wenn jemand aufdeckt.',
    },
    noShape: 'Eine Form braucht mindestens zwei Löcher.',
    ways_one: 'Diese Form passt nur auf eine Art.',
    ways_other: 'Gedreht, gespiegelt oder verschoben passt sie auf {{count}} Arten. Jede zählt.',
    encircle: {
      push: 'Steck in jedes Loch, auch auf einen Stift, nur nicht in das gerade benutzte.',
      shut: 'Hat eine Gruppe des Gegners kein leeres Loch mehr neben sich, ist sie eingekreist.',
      rod: 'Der Stab leert den Block. Die eingekreisten Stifte sind gefangen, mit sieben gewinnst du.',
    },
    group_one: 'Die leuchtende Gruppe hat noch eine freie Seite.',
    group_other: 'Die leuchtende Gruppe hat {{count}} freie Seiten.',
    shutIn: 'Die leuchtende Gruppe hat keine freie Seite: Sie ist eingekreist.',
    solitaire: {
      build: 'Steck beide Farben, um unten das Bild der Karte nachzubauen.',
      look: 'Zu früh aufdecken kostet einen Zug: Hier fehlt noch ein Stift.',
      win: 'Deck auf, wenn das Bild stimmt, und es ist gelöst. Je weniger Züge, desto besser.',
    },
    noRepeat: {
      off: 'Ohne die Regel: Du darfst dorthin stecken, wo dein Gegner gerade gesteckt hat.',
      on: 'Mit der Regel: Das Loch, das jeder zuletzt benutzt hat, ist für beide gesperrt.',
      moves: 'Mit jedem Stift wandert die Sperre dieses Spielers zum neuen Loch.',
    },
    turning: {
      off: 'Ohne die Regel: Du steckst, und der Block bleibt, wie er ist.',
      on: 'Mit der Regel: Nach dem Stecken drehst du den Block ein Viertel nach links oder rechts.',
      follow: 'Die Stifte drehen sich mit, also behalte das leuchtende Loch im Auge.',
    },
    way: {
      start: 'Eine Figur wartet in der Ecke, und eine Sechs bringt sie aufs Startfeld.',
      track: 'Sie läuft im Uhrzeigersinn um die Bahn, die allen Farben gehört.',
      path: 'Nach einer Runde biegt sie auf ihre Zielgerade ein, wo sie sicher ist.',
      house52: 'Sie ist im Ziel und zieht nicht mehr.',
      house40: 'Nach einer Runde ist sie auf einem ihrer vier Zielfelder.',
    },
    entering: {
      miss: 'Ohne Sechs kommt keine Figur aus der Ecke.',
      six: 'Eine Sechs! Rot setzt eine Figur aufs Startfeld.',
      again: 'Das Einsetzen bringt einen Extrawurf.',
    },
    moving: {
      jump: 'Mit einer Vier überspringt die hintere Figur zwei andere. Deren Felder zählen mit.',
    },
    capturing: {
      land: 'Mit einer Drei landet Rot auf der blauen Figur und schickt sie in ihre Ecke.',
    },
    home: {
      path: 'Die letzte rote Figur biegt auf die Zielgerade ein.',
      any: 'Sie braucht eine Drei, aber auch die Fünf reicht. Rot gewinnt.',
      taken: 'Eine Drei endet auf einem besetzten Zielfeld, also muss Rot warten.',
      exact: 'Eine Zwei erreicht das letzte freie Feld. Rot gewinnt.',
    },
    sixAgain: {
      off: 'Ohne die Regel: Rot zieht sechs Felder, und der Zug ist vorbei.',
      on: 'Mit der Regel: Nach einer Sechs würfelt Rot noch einmal.',
    },
    sum: {
      off: 'Ohne die Regel: Du würfelst mit einem Würfel und ziehst eine Figur.',
      on: 'Mit der Regel: Du würfelst mit zwei Würfeln, und eine Figur zieht die Summe.',
      enter: 'Zeigt ein Würfel eine Sechs, darfst du stattdessen einsetzen. Das verbraucht beide.',
    },
    split: {
      on: 'Mit der Regel: Du würfelst mit zwei Würfeln, und jeder ist ein eigener Zug.',
      together: 'Oder eine Figur zieht beide Würfel zusammen.',
    },
    stopShort: {
      off: 'Ohne die Regel: Eine Figur darf nicht auf der eigenen Farbe landen.',
      on: 'Mit der Regel: Die Figur hält direkt vor der eigenen Farbe.',
    },
    share: {
      on: 'Mit der Regel: Zwei Figuren einer Farbe dürfen auf einem Feld stehen.',
      both: 'Landet dort ein Gegner, schlägt er beide.',
    },
    blockade: {
      on: 'Mit der Regel: Zwei Figuren einer Farbe bilden auf einem Feld eine Sperre.',
      blocks: 'Keine Figur darf an einer Sperre vorbei oder auf ihr landen.',
    },
    safeStart: {
      off: 'Ohne die Regel: Eine Figur kann auf dem eigenen Startfeld geschlagen werden.',
      on: 'Mit der Regel: Dort ist sie sicher, und beide teilen sich das Feld.',
    },
    safeSquares: {
      off: 'Ohne die Regel: Eine Figur kann überall auf der Laufbahn geschlagen werden.',
      on: 'Mit der Regel: Auf einem Stern ist sie sicher, und beide teilen sich das Feld.',
    },
    exact: {
      off: 'Ohne die Regel: Die Figur braucht eine Drei, aber auch eine Fünf bringt sie ins Ziel.',
      on: 'Mit der Regel: Eine Fünf ist zu viel, also bleibt die Figur stehen.',
      home: 'Nur die genaue Augenzahl bringt sie ins Ziel.',
    },
    bounce: {
      on: 'Mit der Regel: Sie läuft drei Felder bis ins Ziel und zwei wieder zurück.',
    },
    teams: {
      off: 'Ohne die Regel: Die vierte rote Figur kommt ins Ziel, und die Partie ist zu Ende.',
      on: 'Mit der Regel: Rot und Gelb sind Partner und brauchen alle acht Figuren im Ziel.',
      partner: 'Ist Rot wieder an der Reihe, zieht Rot also mit einer gelben Figur.',
    },
    playOn: {
      on: 'Mit der Regel: Rot hat gewonnen, und die anderen spielen um die Plätze weiter.',
    },
    board40: {
      off: 'Das Brett mit 52 Feldern: eine lange Laufbahn und eine Zielgerade.',
      on: 'Das Brett mit 40 Feldern: Nach einer Runde kommen deine vier Zielfelder.',
      tooFar: 'Auf jedes passt eine Figur, und über das letzte darf keine hinausziehen.',
    },
    pawns3: {
      off: 'Ohne die Regel: Die dritte rote Figur kommt ins Ziel, eine fehlt noch.',
      on: 'Mit der Regel: Die dritte rote Figur kommt ins Ziel, und Rot gewinnt.',
    },
    pawns2: {
      off: 'Ohne die Regel: Die zweite rote Figur kommt ins Ziel, zwei fehlen noch.',
      on: 'Mit der Regel: Die zweite rote Figur kommt ins Ziel, und Rot gewinnt.',
    },
    headStart: {
      off: 'Ohne die Regel: Alle vier Figuren warten in der Ecke auf eine Sechs.',
      on: 'Mit der Regel: Eine Figur beginnt auf dem Startfeld und kann sofort ziehen.',
    },
    threeTries: {
      off: 'Ohne die Regel: Hast du keine Figur zum Ziehen, hast du einen Wurf für die Sechs.',
      on: 'Mit der Regel: Du hast drei Versuche, und der dritte von Rot ist eine Sechs.',
    },
    clearStart: {
      off: 'Ohne die Regel: Eine Figur darf auf dem Startfeld bleiben, während eine andere zieht.',
      on: 'Mit der Regel: Zuerst muss die Figur auf dem Startfeld weiterziehen.',
    },
    mustEnter: {
      off: 'Ohne die Regel: Mit einer Sechs darf Rot auch ziehen, statt einzusetzen.',
      on: 'Mit der Regel: Mit einer Sechs muss Rot einsetzen.',
    },
    mustCapture: {
      off: 'Ohne die Regel: Rot könnte Blau schlagen, darf aber mit der anderen Figur ziehen.',
      on: 'Mit der Regel: Rot kann Blau schlagen, also muss Rot es tun.',
    },
  },
};
