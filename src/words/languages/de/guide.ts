import type { Texts } from '../../texts.ts';

export const guide: Texts['guide'] = {
  print: 'Drucken',
  ruling: 'Festlegung',
  legend: 'Das haben wir entschieden, weil die gedruckten Regeln es offenlassen.',
  inForce: 'In dieser Partie',
  block: {
    otherModes: 'Andere Spielarten',
    allModes: 'Die zehn Spielarten',
    variations: 'Varianten',
    numbers: 'Jede Farbe hat {{pegs}} Stifte. Das Zuglimit liegt bei {{turnLimit}}.',
    soloNumbers: 'Jede Farbe hat {{pegs}} Stifte.',
    memory: 'Die Partie ist verdeckt: Niemand darf in oder unter den Block schauen.',
    open: 'Die Partie ist offen: Kippen, Röntgen und Schnitt kosten keinen Zug.',
    shapes: 'Jede dieser Formen gewinnt:',
    picture: 'Dieses Bild ist unten gesucht. Es dreht sich mit dem Block um:',
    bore: {
      one: 'Ein Stift kommt oben hinein.',
      two: 'Der nächste schiebt ihn tiefer.',
      three: 'Bei dreien ist er unten zu sehen.',
      four: 'Der vierte schiebt ihn heraus.',
    },
    barredPicture: 'Das letzte Loch von Rot und das letzte von Schwarz sind gesperrt.',
    turnedPicture: 'Eine Vierteldrehung nach rechts.',
    basics: {
      title: 'Der Block',
      printed: {
        holes: 'Der Block hat neun Löcher, und in jedes passen drei Stifte.',
        faces:
          'Die Oberseite zeigt den neuesten Stift eines Lochs. Die Unterseite zeigt den ältesten, aber nur, wenn das Loch voll ist.',
        fourth: 'Ein vierter Stift schiebt den ältesten heraus.',
        rod: 'Der Stab schiebt heraus, was noch in einem Loch steckt.',
      },
      rulings: { pegs: 'Jede Farbe hat 20 Stifte, wenn ihr euch nicht auf eine andere Zahl von 18 bis 30 einigt.' },
    },
    turns: {
      title: 'Der Spielablauf',
      printed: {
        lot: 'Einer spielt Rot, der andere Schwarz. Das Los entscheidet, wer beginnt.',
        push: 'Abwechselnd steckt jeder einen eigenen Stift in ein Loch.',
      },
      rulings: {
        pass: 'Wer weder stecken noch aufdecken kann, muss passen.',
        limit:
          'Die Partie endet, wenn zweimal hintereinander gepasst wird, oder beim Zuglimit (meist 200). Stecken, Aufdecken und Passen zählen als Züge.',
        stopped: 'Wer dann weniger Stifte verloren hat, gewinnt. Gleichstand ist unentschieden.',
      },
    },
    opening: {
      title: 'Die Eröffnung',
      printed: { fill: 'Die ersten neun Stifte kommen in die neun leeren Löcher. Danach ist jedes Loch erlaubt.' },
      rulings: { only: 'Andere Züge gibt es in der Eröffnung nicht. Einkreisen hat keine Eröffnung.' },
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
    },
    patterns: {
      title: 'Muster',
      printed: {
        agree: 'Einigt euch zuerst auf das Muster. Mehr Stifte oder eine kniffligere Form machen das Spiel schwerer.',
      },
      rulings: {
        usual: 'Das übliche Muster sind drei in einer Reihe: quer, längs oder diagonal.',
        moved: 'Eine Form zählt auch gedreht, gespiegelt oder verschoben. Die anderen Löcher sind egal.',
        both: 'Zeigen beide Farben das Muster, gewinnt, wer aufgedeckt hat.',
      },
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
      printed: {
        fall: 'Schiebst du einen Stift des Gegners heraus, ist er aus dem Spiel. Ein eigener geht zurück in deinen Vorrat.',
      },
      rulings: {
        win: 'Du verlierst, wenn dein Vorrat nach deinem Zug leer ist. Ein Stift, der dabei zurückkommt, zählt noch.',
      },
    },
    majority: {
      printed: {
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
        win: 'Beim Aufdecken gewinnt, wer unten mehr Stifte hat. Gleichstand entscheidet nichts.',
      },
    },
    finalBelow: {
      printed: {
        fall: 'Jeder gefallene Stift ist aus dem Spiel.',
        win: 'Sind beide Vorräte leer, gewinnt, wer unten mehr Stifte hat.',
      },
      rulings: { draw: 'Gleichstand ist unentschieden.' },
    },
    finalBoth: {
      printed: {
        fall: 'Jeder gefallene Stift ist aus dem Spiel.',
        win: 'Sind beide Vorräte leer, gewinnt, wer oben und unten zusammen mehr Stifte hat.',
      },
      rulings: { draw: 'Gleichstand ist unentschieden.' },
    },
    topAndBottom: {
      printed: { win: 'Um beim Aufdecken zu gewinnen, brauchst du mindestens drei Stifte oben und drei unten.' },
      rulings: {
        both: 'Haben das beide, gewinnt, wer auf beiden Seiten zusammen mehr hat. Gleichstand entscheidet nichts.',
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
      },
    },
    patternBelow: {
      printed: {
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
        win: 'Beim Aufdecken gewinnt die Farbe, die unten das Muster zeigt.',
      },
    },
    patternBoth: {
      printed: {
        fall: 'Ein gefallener Stift geht an seinen Besitzer zurück.',
        win: 'Beim Aufdecken gewinnt die Farbe, die das Muster oben und unten zeigt. Es müssen nicht dieselben Löcher sein.',
      },
    },
    encircle: {
      printed: {
        push: 'Du darfst in jedes Loch und auf jede Farbe stecken, nur nicht in das Loch, das dein Gegner gerade benutzt hat.',
        rod: 'Hast du eine Gruppe eingekreist, leerst du den Block mit dem Stab. Die obersten Stifte der Gruppe sind deine Gefangenen, alle anderen gehen zurück.',
        win: 'Wer sieben oder mehr Gefangene hat, gewinnt.',
      },
      rulings: {
        group:
          'Oberste Stifte einer Farbe, die quer oder längs benachbart sind, bilden eine Gruppe. Sie ist eingekreist, wenn kein leeres Loch neben ihr liegt. Der Rand zählt als Mauer.',
        checked:
          'Nach einem Zug werden nur die Gruppen des Gegners geprüft. Schließt du eine eigene Gruppe ein, wird sie also im nächsten Zug gefangen, außer der neue Stift verdeckt sie.',
        fall: 'Es gibt keine Eröffnung, und ein gefallener Stift geht an seinen Besitzer zurück.',
        round: 'Nach dem Stab beginnt der andere Spieler, und kein Loch ist gesperrt.',
      },
    },
    solitaire: {
      printed: {
        alone: 'Du steckst beide Farben, und gefallene Stifte gehen zurück in ihren Vorrat.',
        setUp: 'Die ersten zwölf Stifte sind der Aufbau. Danach darfst du stecken oder aufdecken.',
        goal: 'Die Unterseite soll der Oberseite gleichen, ihr Spiegelbild sein oder ein anfangs gewähltes Bild zeigen.',
        win: 'Ist das Ziel beim Aufdecken erreicht, ist das Rätsel gelöst.',
      },
      rulings: {
        setUp: 'Beim Aufbau kommen neun Stifte in die leeren Löcher und drei, wohin du willst.',
        top: 'Es gilt die Oberseite, wie sie beim Aufdecken aussieht.',
        score: 'Gezählt wird jedes Stecken und Aufdecken nach dem Aufbau: je weniger, desto besser.',
      },
    },
  },
  variation: {
    noRepeat: {
      printed: { rule: 'Du darfst nicht in ein Loch stecken, das gerade benutzt wurde.' },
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
    houseRules: 'Hausregeln',
    otherHouseRules: 'Weitere Hausregeln',
    basicOnly: 'Keine Hausregeln: Das ist das Grundspiel.',
    overrides: 'Diese Hausregeln haben Vorrang vor den Grundregeln weiter unten.',
    origin: 'Das Spiel stammt von Pachisi ab, einem alten Laufspiel aus Indien. In Korea spielt man das verwandte Yut.',
    gist: 'Kurz gesagt: Eine Sechs bringt eine Figur ins Spiel, und jeder Wurf bewegt eine Figur. Wer geschlagen wird, fängt von vorn an. Bring zuerst alle vier ins Ziel.',
    familyRules: 'Wie Familien es spielen',
    familyTag: 'Familienregel',
    familyAbout:
      'Nichts davon steht in den gedruckten Regeln. Es ist das Brett aus den meisten ungarischen und deutschen Schachteln, samt seinen Regeln. Jede lässt sich mit den anderen Hausregeln mischen.',
    board40Picture: 'Der Weg von Rot: aus der Ecke auf den Pfeil, einmal herum und auf die vier Zielfelder.',
    board52Picture: 'Der Weg von Rot: aus der Ecke auf den Pfeil, einmal herum und über die Zielgerade ins Ziel.',
    board: {
      title: 'Das Grundspiel',
      printed: {
        pawns: 'Zwei bis vier spielen im Uhrzeigersinn. Jeder hat vier Figuren, die in seiner Ecke warten.',
        win: 'Bring deine Figuren einmal um die Laufbahn und über deine Zielgerade. Wer zuerst alle vier im Ziel hat, gewinnt.',
      },
      rulings: {
        board: 'Die Laufbahn hat 52 Felder, jede Zielgerade fünf.',
        lot: 'Das Los entscheidet, wer beginnt.',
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
      printed: {
        path: 'Auf ihrer Zielgeraden kann eine Figur nicht geschlagen werden.',
        house: 'Jeder Wurf, der bis ins Ziel oder darüber hinaus reicht, endet im Ziel.',
      },
      rulings: {
        last: 'Mit der vierten Figur im Ziel endet dein Zug: Ein übriger Würfel oder ein Extrawurf verfällt.',
      },
    },
  },
  houseRule: {
    sixAgain: {
      printed: { rule: 'Zeigt ein Wurf eine Sechs, würfelst du noch einmal, auch wenn du passt.' },
      rulings: { once: 'Ein Wurf bringt nie mehr als einen Extrawurf.' },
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
      rulings: { not: 'Das gilt weder beim Einsetzen noch beim Abprallen.' },
    },
    share: {
      printed: { rule: 'Zwei deiner Figuren dürfen auf einem Feld stehen, aber nicht drei.' },
      rulings: { both: 'Landet dort ein Gegner, schlägt er beide.' },
    },
    blockade: {
      printed: {
        rule: 'Zwei deiner Figuren dürfen auf einem Feld stehen. Keine andere Figur, auch keine eigene, darf daran vorbei, dort landen oder dort eingesetzt werden.',
      },
      rulings: { path: 'Ein Paar auf der Zielgeraden sperrt nichts.' },
    },
    safeStart: {
      printed: { rule: 'Auf dem eigenen Startfeld kann eine Figur nicht geschlagen werden.' },
      rulings: {
        share: 'Wer dort landet, teilt sich das Feld mit ihr, schlägt aber jeden ungeschützten Gegner darauf.',
      },
    },
    safeSquares: {
      printed: { rule: 'Auf einem sicheren Feld kann keine Figur geschlagen werden.' },
      rulings: {
        where:
          'Das sind die vier Sterne, acht Felder nach jedem Startfeld. Figuren, die sich dort treffen, teilen sich das Feld.',
      },
    },
    exact: { printed: { rule: 'Ein Zug über das Ziel hinaus ist nicht erlaubt.' } },
    bounce: {
      printed: { rule: 'Eine Figur läuft bis ins Ziel und die übrigen Augen wieder zurück.' },
      rulings: { not: 'Sie darf nicht dort enden, wo sie stand, und die Zielgerade nicht verlassen.' },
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
    headStart: { family: { rule: 'Jede Farbe beginnt mit einer Figur auf dem Startfeld und drei in der Ecke.' } },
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
};
