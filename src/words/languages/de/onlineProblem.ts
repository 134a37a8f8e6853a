import type { Texts } from '../../texts.ts';

export const onlineProblem: Texts['onlineProblem'] = {
  unreachable: 'Der Spielserver antwortet nicht. Prüfe die Verbindung und versuch es noch einmal.',
  blocked:
    'Der Spielserver antwortet, aber ein Filter oder Proxy in diesem Netz sperrt WebSockets, die das Online-Spiel braucht. Versuch ein anderes Netz, etwa mobile Daten.',
  borrowedSeat:
    'Ein Mitspieler hat dich auf diesen Platz gelassen. Du kannst spielen, aber nicht aufgeben, das Gerät wechseln oder jemanden hereinlassen.',
  refusedLately: 'Deine Bitte wurde abgelehnt. Zehn Minuten danach kannst du wieder fragen.',
  brokenLink:
    'Diese Einladung ist unvollständig oder beschädigt. Lass sie dir noch einmal schicken und kopiere sie ganz.',
  oldClient:
    'Der Spielserver hat eine neuere Version von Földalatti. Aktualisiere, um weiterzuspielen: Dein Platz bleibt dir.',
  oldServer: 'Der Spielserver hat eine ältere Version von Földalatti. Bitte den Betreiber, ihn zu aktualisieren.',
  noGame: 'Diese Partie gibt es auf dem Server nicht. Vielleicht wurde sie gelöscht, etwa nach 30 Tagen ohne Zug.',
  storage: 'Der Spielserver kann gerade nichts speichern. Sobald er es wieder kann, geht es weiter.',
  oneSeat: 'Dieses Spiel spielst du allein, darum kannst du niemanden einladen.',
  noSuchSeat: 'In dieser Partie gibt es keinen solchen Platz für einen Menschen.',
  seatTaken: 'Dieser Platz ist besetzt.',
  noFreeSeat: 'Alle Plätze sind besetzt.',
  notYourSeat: 'Dafür brauchst du einen eigenen Platz in dieser Partie.',
  seatsFree: 'Es geht los, sobald alle Plätze besetzt sind.',
  usedTicket: 'Dieser private Link wurde schon benutzt oder durch einen neueren ersetzt.',
  notYourTurn: 'Du bist nicht am Zug.',
  computer: 'Der Computer ist am Zug.',
  notOffered: 'Der Server würfelt: Sende „roll“ ohne Zahl.',
  full: 'Diese Partie hat die Grenze von 20.000 Zügen erreicht.',
  late: 'Die Partie ist inzwischen weitergegangen.',
  notAllowed: 'Das geht gerade nicht.',
  notOpen: 'Die Partie wurde noch nicht geöffnet.',
  badMessage: 'Das hat der Spielserver nicht verstanden.',
  limit: {
    messageBytes: 'Das ist zu groß zum Senden. Erlaubt sind {{most}} Bytes.',
    messages: 'Zu viele Nachrichten. Erlaubt sind {{most}} in zehn Sekunden.',
    reactions: 'Zu viele Zurufe. Erlaubt sind {{most}} in zehn Sekunden.',
    newGames: 'Zu viele neue Partien von dieser Adresse. Erlaubt sind {{most}} pro Stunde.',
    storedBytes: 'Diese Adresse hat zu viel auf dem Server gespeichert. Erlaubt sind {{most}} Bytes pro Tag.',
    connections: 'Zu viele Verbindungen von dieser Adresse. Erlaubt sind {{most}}.',
    watchers: 'Diese Partie hat zu viele Zuschauer. Erlaubt sind {{most}}.',
    seatChanges: 'In dieser Partie wurden die Plätze zu oft gewechselt. Erlaubt sind {{most}} Wechsel.',
    requests: 'Zu viele Bitten um einen Platz dieser Partie von dieser Adresse. Erlaubt sind {{most}} pro Stunde.',
    computerGames:
      'Auf dem Server laufen gerade zu viele Partien mit Computern. Erlaubt sind {{most}}, pro Adresse die Hälfte.',
    tableGames:
      'Auf dem Server laufen gerade zu viele Partien mit dem stärksten Computer. Erlaubt sind {{most}}, pro Adresse die Hälfte.',
  },
};
