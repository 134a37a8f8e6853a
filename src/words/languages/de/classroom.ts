import type { Texts } from '../../texts.ts';

export const classroom: Texts['classroom'] = {
  tasks_one: 'Eine Aufgabe',
  tasks_other: '{{count}} Aufgaben',
  handIns_one: 'eine Abgabe',
  handIns_other: '{{count}} Abgaben',
  tries_one: 'ein Versuch',
  tries_other: '{{count}} Versuche',
  hints_one: 'ein Tipp',
  hints_other: '{{count}} Tipps',
  progress: '{{solved}} von {{total}} geschafft',
  mark: { solved: 'Gelöst', wrong: 'Noch nicht richtig', begun: 'Begonnen', untried: 'Nicht versucht' },
  task: {
    lesson: 'Lektion: {{name}}',
    listed: '{{mode}}, Rätsel {{number}}',
    number: 'Aufgabe {{number}}',
    numberOf: 'Aufgabe {{number}} von {{total}}',
  },
  noName: 'ohne Namen',
  remove: 'Entfernen: {{name}}',
  noExam: 'Eine Abgabe lässt sich kopieren, und die Seite verrät jedem die Lösungen. Das ist Übung und keine Prüfung.',
  noCode: 'Dieser Link ist zu lang für einen QR-Code. Verschicke ihn als Nachricht.',
  noPuzzle: 'Diese Aufgabe lässt sich nicht in so vielen Zügen lösen, wie ihr Link sagt.',
  unstored:
    'Der Speicher des Browsers ist voll oder gesperrt. Was du hier tust, bleibt nur, bis die Seite geschlossen wird.',
  badSet: {
    damaged: 'Dieser Link zu einem Aufgabensatz ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken.',
    tooLong: 'Dieser Link ist zu lang: Ein Aufgabensatz hat höchstens {{longest, number}} Zeichen.',
    newer: 'Dieser Aufgabensatz stammt aus einer neueren Version. Aktualisiere Földalatti, um ihn zu öffnen.',
  },
  home: {
    given: 'Aufgaben für dich',
    teachers: 'Für Lehrkräfte',
    newAbout: 'Wähle Lektionen und Rätsel, verteile sie als einen Link und sieh, wer was gelöst hat.',
    planAbout: 'Eine Schulstunde, mit fertigen Aufgaben und Mathematikfragen.',
    workshop: 'Für die Werkstatt',
    build: 'Selbst bauen',
    buildAbout: 'Bohrschablone, Zeichnung, Stückliste und Spielanleitung.',
    private:
      'Es gibt keine Konten. Aufgaben und Abgaben reisen in Links. Sie bleiben in diesem Browser und in seiner Sicherung, die du bei den gespeicherten Partien findest.',
  },
  make: {
    title: 'Neuer Aufgabensatz',
    name: 'Titel',
    length: 'Länge',
    pick: 'Wähle aus, von leicht bis schwer',
    count: 'Oder nimm so viele',
    draw: 'Zufällig ziehen',
    fewer: 'So viele dieser Länge sind nicht mehr übrig. Hinzugefügt: {{left}}.',
    lessons: 'Lektionen',
    own: 'Eigene Rätsel',
    ownAbout:
      'Baue im Editor eine Stellung auf und drücke „Fertig“. Sie steht dann hier, und du kannst sie dazunehmen.',
    toEditor: 'Editor öffnen',
    add: 'Dazu',
    inSet: 'Im Satz',
    up: 'Nach oben: {{name}}',
    chosen_one: 'Eine Aufgabe gewählt',
    chosen_other: '{{count}} Aufgaben gewählt',
    done: 'Link erstellen',
    noTasks: 'Wähle mindestens eine Lektion oder ein Rätsel.',
    noTitle: 'Gib dem Satz zuerst einen Titel.',
    sameTitle: 'Ein anderer deiner Sätze hat diesen Titel. Gib diesem einen eigenen.',
    tooMany: 'Ein Satz fasst höchstens {{most}} Aufgaben. Die übrigen wurden weggelassen.',
    tooLong: 'Damit wäre der Satz zu lang für einen Link. Nimm zuerst ein eigenes Rätsel heraus.',
  },
  set: {
    give: 'An die Klasse verteilen',
    link: 'Link zum Aufgabensatz',
    about: 'Verschicke den Link oder lass den Code scannen. Er meint für immer dieselben Aufgaben.',
    local:
      'Diese Adresse geht nur auf diesem Computer. Öffne die Seite unter einer Adresse, die deine Klasse erreicht.',
    project: 'Am Beamer zeigen',
    try: 'Selbst ausprobieren',
    copy: 'Eine Kopie ändern',
    copyAnyway: 'Trotzdem eine Kopie ändern',
    copyWarning: 'Sie ersetzt den neuen Satz, den du begonnen hast.',
    deleteHandIn: 'Endgültig entfernen: {{name}}',
    delete: 'Diesen Satz löschen',
    deleteWarning: 'Seine Abgaben werden mit gelöscht. Verschickte Links gehen weiterhin.',
    notHere:
      'Diese Adresse ist die Seite der Lehrkraft zu einem Satz, den dieser Browser nicht hat. Die Klasse braucht den Link zum Satz.',
  },
  pupil: {
    name: 'Dein Name',
    next: 'Nächste Aufgabe',
    handIn: 'Abgeben',
    needsName: 'Schreib deinen Namen, dann erscheint hier dein Link.',
    send: 'Schicke diesen Link deiner Lehrkraft oder zeig ihr den Code. Du kannst weitermachen und später erneut abgeben.',
    link: 'Link zu deiner Abgabe',
    holds:
      'Er enthält deinen Namen, eine zufällige Kennung ({{id}}) und zu jeder Aufgabe die letzten Züge, die Versuche und die Tipps.',
    ownLink: 'Diese Abgabe stammt von diesem Gerät. Schicke ihren Link deiner Lehrkraft.',
    rename: 'Meinen Namen berichtigen',
    who: 'Wer ist dran?',
    another: 'Ich bin jemand anderes',
    deleteWarning: 'Was alle auf diesem Gerät davon gemacht haben, wird mit gelöscht.',
  },
  collect: {
    title: 'Abgaben',
    how: 'Öffne jeden Link in diesem Browser, oder füge hier einen ganzen Chat oder eine Mail ein.',
    take: 'Einsammeln',
    none: 'In diesem Text steht keine Abgabe. Ihr Link enthält „#handin=“.',
    tooMuch:
      'Das ist zu viel auf einmal. Füge höchstens {{characters, number}} Zeichen und {{links, number}} Links ein.',
  },
  receipt: {
    new: 'Neu: {{names}}.',
    later: 'Durch eine spätere Abgabe ersetzt: {{names}}.',
    known: 'Schon da: {{names}}.',
    older: 'Weggelassen, weil eine spätere Abgabe da ist: {{names}}.',
    otherSet: 'Für einen anderen Satz, „{{title}}“, und dort abgelegt: {{names}}.',
    knownAs: '{{name}} (dieselbe Kennung wie {{other}})',
    whose: 'Link ({{name}}):',
    which: '{{number}}. Link ({{name}}):',
  },
  refused: {
    damaged: 'Die Abgabe ist abgeschnitten oder beschädigt. Lass sie dir noch einmal schicken.',
    tooLong: 'Der Link ist zu lang. Eine Abgabe hat höchstens {{longest, number}} Zeichen.',
    newer: 'Die Abgabe stammt aus einer neueren Version. Aktualisiere Földalatti, um sie zu lesen.',
    illegal: 'Die Abgabe ist beschädigt, denn ihre Züge brechen die Regeln. Lass sie dir noch einmal schicken.',
    unknownSet:
      'Die Abgabe gehört zu einem anderen Satz, den dieser Browser nicht hat. Öffne hier dessen Link und dann noch einmal diesen.',
    full: 'Ein Satz fasst höchstens {{most}} Abgaben. Entferne zuerst einige.',
  },
  table: {
    title: 'Abgaben nach Aufgaben',
    pupil: 'Name',
    solved: 'Gelöst',
    tries: 'Versuche',
    hints: 'Tipps',
    triesOf: 'Versuche bei Aufgabe {{number}}',
    hintsOf: 'Tipps zu Aufgabe {{number}}',
    about:
      'Drücke ein umrahmtes Feld, um den Versuch in der Analyse zu sehen. In einer Lektion ist jede falsche Antwort ein weiterer Versuch und ein ausgelassener Schritt ein Tipp; er bleibt zu tun.',
    save: 'Tabelle als CSV speichern',
  },
  paper: {
    title: 'Arbeitsblatt und Lösungen',
    name: 'Dein Name:',
    asked:
      'Die genannte Farbe zieht zuerst, dann geht es abwechselnd. Nur ihre eigenen Züge zählen, und sie muss gegen jede Verteidigung gewinnen. Schreib die Nummer des Lochs auf, mit dem sie beginnt.',
    rules: {
      encircle:
        'Obere Stifte einer Farbe, die quer oder längs nebeneinanderliegen, sind eine Gruppe, ein einzelner auch. Hat nach deinem Zug eine gegnerische Gruppe quer und längs kein leeres Loch neben sich, fängst du ihre oberen Stifte, und der Block wird geleert. {{captives}} Gefangene gewinnen. Das Loch, das dein Gegner gerade benutzt hat, ist gesperrt.',
      solitaire:
        'Du spielst allein, mit beiden Farben, und deckst am Ende auf. Schreib auch die Farbe des ersten Stifts auf.',
    },
    reading:
      'Jedes Bild zeigt die neun Löcher des Blocks aufgesägt, die hintere Reihe oben. Ein Stift kommt von oben hinein und schiebt die anderen nach unten. Ein Loch fasst drei, ein vierter drückt also den untersten hinaus. Auf der Unterseite ist nur der unterste Stift eines vollen Lochs zu sehen. Wer keinen Zug hat, passt.',
    look: 'In manchen Spielarten darfst du „aufdecken“, statt zu stecken: Dieser Zug zeigt die Unterseite, und erst dann kann jemand gewinnen.',
    goal: {
      same: 'Jedes Loch muss unten dieselbe Farbe zeigen wie oben.',
      mirror: 'Die Unterseite muss die Oberseite zeigen, mit links und rechts vertauscht.',
      picture: 'Unten gesucht. Rot: {{red}}. Schwarz: {{black}}.',
    },
    shapes: 'Diese Löcher gewinnen: {{shapes}}',
    first: 'Erster Zug:',
    onScreen: 'Das machst du am Bildschirm.',
    withKey: 'Mit Lösungen',
    key: 'Lösungen: {{title}}',
    keyAbout:
      'Jeder richtige erste Zug ist fett gedruckt. Darunter stehen die Idee und der Verlauf für den ersten davon, gegen die längste Verteidigung.',
  },
  plan: {
    title: 'Stundenentwurf',
    heading: 'Zuerst hinein, zuerst hinaus: {{minutes}} Minuten',
    aim: 'Kinder von etwa zehn bis vierzehn verfolgen, was sie nicht sehen, zählen Fälle geordnet ab und prüfen eine Vermutung darüber, wer gewinnt.',
    needs:
      'Du brauchst einen Beamer, ein Tablet je Kind oder Paar und Kopien der Fragen. Der Code öffnet den fertigen Satz. Ohne Tablets druckst du sein Arbeitsblatt, und ihr spielt die Lektionen gemeinsam.',
    course: 'Der Verlauf',
    minutes: '{{from}}–{{to}} Min.',
    stage: {
      show: 'Schalte am Beamer in den Einstellungen „Löcher nummerieren“ ein. Stecke im freien Spiel Stifte in ein Loch. Die Klasse sagt an, welche Farbe fallen wird, und ihr prüft es mit „Schnitt“.',
      lessons: 'Zeig den Code des Satzes. Die Kinder schreiben ihren Namen und machen seine zwei Lektionen.',
      puzzles: 'Sie lösen die Rätsel und erklären einander vor jedem Zug den Grund. Das letzte ist für die Schnellen.',
      questions:
        'Verteile die Fragen. Die Paare arbeiten mit Plättchen oder Zeichnungen. Lass über die letzte abstimmen, bevor du die Antwort verrätst.',
      close:
        'Besprecht die Antworten. Alle drücken „Abgeben“ und schicken dir den Link oder zeigen dir den Code. Der Rest ist Hausaufgabe.',
    },
    setTitle: 'Zuerst hinein, zuerst hinaus',
    set: 'Der fertige Satz: {{title}}',
    use: 'Fertigen Satz nutzen',
    ask: 'Fragen',
    answer: 'Antworten auf die Fragen',
    question: {
      states: {
        ask: 'Ein Loch fasst bis zu {{depth}} Stifte, jeder rot oder schwarz, ohne Lücken und von oben her. Wie viele verschiedene Zustände kann ein Loch haben? Zeichne sie, und vergiss das leere Loch nicht.',
        answer:
          'Ein Loch hat {{states}} Zustände. Jeder weitere Stift verdoppelt die Fälle: {{statesSum}} = {{states}}.',
      },
      faces: {
        ask: 'In allen {{holes}} Löchern steckt oben ein Stift. Wie viele verschiedene Bilder kann die Oberseite zeigen, wenn der Block stehen bleibt?',
        answer:
          'Es gibt {{faces}} Bilder. Jedes der {{holes}} Löcher verdoppelt die Zahl, was auch immer die anderen zeigen.',
      },
      falls: {
        ask: 'Du steckst Stifte in ein leeres Loch und nummerierst die Züge. Aus welchem Zug stammt der Stift, der nach Zug {{pushed}} als Nächstes fällt? Finde eine Regel für jede Zahl von Zügen.',
        answer:
          'Aus Zug {{fallingPush}}, und er fällt bei Zug {{nextPush}}. Sobald das Loch voll ist, drückt Zug n den Stift aus Zug n − {{depth}} hinaus: zuerst hinein, zuerst hinaus.',
      },
      oneBore: {
        ask: 'Zwei stecken abwechselnd ihre Farbe in ein einziges Loch, das anfangs leer ist. Wer einen gegnerischen Stift hinausdrückt, nimmt ihn gefangen, und {{captives}} Gefangene gewinnen. Gewinnt, wer beginnt, oder wer als Zweiter zieht?',
        answer:
          'Der Zweite. Weil {{depth}} ungerade ist, fällt immer ein gegnerischer Stift. Der erste fällt bei einem Zug des Zweiten. Der bleibt dann vorn und fängt in den Zügen {{takingPushes}}.',
      },
      starting: {
        ask: 'Hilft es, in der Spielart „{{mode}}“ mit allen {{holes}} Löchern zu beginnen? Rate, und sag, wie die Klasse es herausfinden könnte.',
        answer:
          'Nein. Spielen beide fehlerfrei, gewinnt der Zweite. Ein Computer hat das für jede Stellung ausgerechnet; eine kurze Begründung kennen wir nicht. Eine Strichliste eurer Partien ist ein Hinweis und kein Beweis. Sie kann so oder so ausgehen, denn Menschen vergessen, was im Block steckt.',
      },
    },
  },
};
