/**
 * The rules' texts, which are fetched with them. A passage has `printed` rules, something to `try` and `rulings`, each
 * shown in the order in which they stand here. `figure` holds the captions.
 */
export const guide = {
  contents: 'Contents',
  copy: 'Copy the link to: {{title}}',
  ruling: 'Ruling',
  rulings: 'Our rulings',
  legend: 'A ruling is our choice, where the printed rules leave something open.',
  own: {
    playing: 'In this game',
    choosing: 'As chosen',
  },
  backToGame: 'Back to the game',
  watch: 'Watch',
  stop: 'Stop',
  scrub: 'Move by move',
  again: 'Start again',
  push: 'Push',
  withRule: 'With this rule',
  yours: 'Go on, or move the slider to get the example back.',
  face: {
    top: 'Top',
    under: 'Underside',
  },
  fit: {
    label: 'How the peg fits',
    loose: 'loose',
    snug: 'snug',
  },
  wood: {
    label: 'The wood over the pegs',
    open: 'open',
    closed: 'closed',
  },
  slow: {
    before: 'before',
    after: 'after',
  },
  ways: 'The ways that it fits',
  openSide: 'open',
  chapter: {
    block: 'The block, built up',
    modes: 'Ten ways, one block',
    variations: 'Variations',
    basicGame: 'The basic game',
  },
  block: {
    about:
      'Földalatti means “underground”: two players push pegs into a block, and must remember what is inside. First see how it works, then the ten ways to win.',
    numbers: 'Each colour has {{pegs}} pegs. The turn limit is {{turnLimit}}.',
    soloNumbers: 'Each colour has {{pegs}} pegs.',
    memory: 'It is a hidden game: nobody may peek inside or underneath.',
    open: 'It is a see-through game: Tip, X-ray and Cutaway use no turn.',
    shapes: 'Any one of these shapes wins:',
    picture: 'The picture wanted underneath. It turns over with the block:',
    basics: {
      title: 'One hole',
      printed: {
        through: 'Here is one hole, sawn open. It goes right through, and has no bottom.',
        friction: 'A peg stays in only because it fits snugly: friction holds it.',
      },
      try: 'Push the peg along, then make it loose.',
    },
    three: {
      title: 'Three pegs',
      printed: {
        shoves: 'Each new peg goes in at the top, and shoves the others down.',
        full: 'A hole is just three pegs deep, so the third brings the first to the underside.',
      },
      try: 'Press the hole twice, and follow the red peg.',
    },
    fourth: {
      title: 'The fourth peg',
      printed: {
        falls: 'There is no room for a fourth, so it pushes the oldest peg out at the bottom.',
        queue: 'A hole is a queue: the first peg in is the first one out.',
      },
      try: 'Move the slider, to see it in slow motion.',
    },
    seeing: {
      title: 'What you can see',
      printed: {
        faces: 'The top shows a hole’s newest peg. The underside shows its oldest, but only when the hole is full.',
        memory:
          'The middle peg is never seen, and in a game the underside faces the table. So this is a game of memory.',
      },
      try: 'Close the wood. Which colour will a push bring to the underside?',
    },
    turns: {
      title: 'Nine holes',
      printed: {
        holes:
          'The real block has nine such holes, in three rows. Here its rows are sawn apart, and stand side by side.',
        lot: 'One player has red, the other black. Draw lots to see who starts.',
        push: 'In turn, each pushes one of their own pegs into a hole.',
      },
      gist: 'Each usually has 20 in hand.',
      rulings: {
        pegs: 'Each colour has 20 pegs, unless you agree on another number from 18 to 30.',
        pass: 'A player who can neither push nor look must pass.',
        limit:
          'The game stops after two passes in a row, or at the turn limit (usually 200). Pushes, looks and passes count as turns.',
        stopped: 'Whoever has then lost fewer pegs wins. Equal is a draw.',
      },
    },
    opening: {
      title: 'The opening',
      printed: {
        fill: 'The first nine pegs go into the nine empty holes. After that, any hole will do.',
      },
      rulings: {
        only: 'Nothing else may be played in the opening. Encircle has no opening.',
      },
      try: 'Press the empty holes.',
      note: 'The players’ cards show the score and, by the hand, the pegs that are left. A blue ring marks the latest push. The counter lies on the side of whoever is to move.',
    },
    look: {
      title: 'Looking',
      printed: {
        turn: 'Some ways to play have a look: instead of pushing, you use your turn to tip the block and count the underside.',
      },
      rulings: {
        both: 'Both players see the underside, and your look can hand the win to your opponent.',
        only: 'Only a look finds a win. If it decides nothing, the turn is spent and play goes on.',
      },
      note: 'The dots under the plank on each card count the underside. They show “?” until somebody looks.',
    },
    rod: {
      title: 'The rod',
      printed: {
        rod: 'The rod pushes out what is left in a hole.',
        when: 'It empties the block after a game. Only one way to play, Encircle, needs it sooner.',
      },
      try: 'Take the rod, and pick a hole.',
    },
    compared: {
      title: 'What differs',
      printed: {
        same: 'The pegs move alike in all ten ways to play, and Capture is the one to start with. Only four things differ.',
        captive: 'A captive is a peg of your opponent’s that you keep.',
      },
      try: 'Pick one, and the block is scored that way.',
    },
    judged: {
      title: 'One position, judged each way',
      printed: {
        same: 'The same pegs are good for Red in one way to play, and for Black in another. The pegs that put a colour ahead light up.',
      },
      try: 'Switch the way to play. Then push a peg, and switch again.',
    },
    patterns: {
      title: 'Patterns',
      printed: {
        what: 'In two ways to play you win with a pattern: three in a row, or any shape that you agree on first.',
        harder: 'More pegs or a trickier shape make the game harder.',
      },
      try: 'Draw a shape: press holes to fill or empty them.',
      rulings: {
        usual: 'The usual pattern is three in a row: across, down or diagonal.',
        moved: 'A shape also counts turned, mirrored or shifted. The other holes do not matter.',
        both: 'If both colours show the pattern, the one who looked wins.',
      },
    },
    groups: {
      title: 'Groups',
      printed: {
        open: 'In Encircle, pegs of one colour that lie side by side on top are a group. It is free as long as it has an open side: an empty hole right beside it, not at a corner.',
      },
      try: 'Press a peg to see its group, or an empty hole to fill it.',
      rulings: {
        group:
          'Top pegs of one colour that touch in a row or column are a group. It is encircled when no empty hole lies beside it. The edge is a wall.',
        checked:
          'After a push only the opponent’s groups are checked. So a group that you shut in yourself falls to the next push, unless that push covers it.',
      },
    },
  },
  compared: {
    column: {
      fall: 'A fallen peg',
      faces: 'What counts',
      look: 'Look?',
      end: 'How it ends',
    },
    fall: {
      hand: 'returns to its owner',
      captive: 'an opposing one is your captive',
      out: 'an opposing one leaves the game',
      all: 'leaves the game',
    },
    faces: {
      none: 'fallen pegs',
      top: 'the top',
      under: 'the underside',
      both: 'top and underside',
    },
    look: {
      yes: 'yes',
      no: 'no',
    },
    end: {
      captives: 'first to {{needed}} captives wins',
      emptyHand: 'whoever runs out loses',
      lastPeg: 'all pegs are played; most wins',
      more: 'a look finds who has more',
      threeEach: 'a look finds three on each face',
      pattern: 'a look finds the pattern',
      picture: 'a puzzle for one: build a picture',
    },
  },
  judged: {
    previous: 'Previous way to play',
    next: 'Next way to play',
    fell: {
      hand: 'The fallen peg goes back.',
      captive: 'The fallen peg is a captive.',
      out: 'The fallen peg is out.',
    },
    by: {
      captives: 'Captives: Red {{red}}, Black {{black}}.',
      shutIn: 'Captives, with the lit pegs: Red {{red}}, Black {{black}}.',
      lost: 'Pegs lost: Red {{red}}, Black {{black}}.',
      threeEach: 'Given three on each face: Red {{red}}, Black {{black}}.',
      more: {
        under: 'Underneath: Red {{red}}, Black {{black}}.',
        both: 'On both faces: Red {{red}}, Black {{black}}.',
      },
      pattern: {
        under: 'Only a row underneath counts.',
        both: 'It takes a row on each face.',
      },
      picture: 'Right underneath: {{right}} of 9.',
    },
    leader: {
      red: 'Red leads.',
      black: 'Black leads.',
      nobody: 'Nobody leads.',
    },
  },
  mode: {
    capture: {
      printed: {
        fall: 'An opponent’s peg that you push out is your captive. Your own goes back to your hand.',
        win: 'Five captives win.',
      },
    },
    knockout: {
      gist: 'Whoever has no peg left after their own push loses.',
      printed: {
        fall: 'An opponent’s peg that you push out leaves the game. Your own goes back to your hand.',
      },
      rulings: {
        win: 'You lose if your hand is empty after your own push, even counting a peg that has just come back.',
      },
      note: 'Watch the number by the hand. Pegs that are out lie on their sides.',
    },
    majority: {
      printed: {
        win: 'At a look, whoever has more pegs underneath wins. Equal decides nothing.',
        fall: 'A fallen peg goes back to its owner.',
      },
    },
    finalBelow: {
      printed: {
        win: 'When both hands are empty, whoever has more pegs underneath wins.',
        fall: 'Every fallen peg is out of the game.',
      },
      rulings: {
        draw: 'Equal is a draw.',
      },
    },
    finalBoth: {
      printed: {
        win: 'When both hands are empty, whoever has more pegs on top and underneath together wins.',
        fall: 'Every fallen peg is out of the game.',
      },
      rulings: {
        draw: 'Equal is a draw.',
      },
    },
    topAndBottom: {
      gist: 'If both players do, more on the two faces together win. A fallen peg goes back to its owner.',
      printed: {
        win: 'To win at a look, you need at least three pegs on top and three underneath.',
      },
      rulings: {
        both: 'If both players have that, the one with more on the two faces together wins. Equal decides nothing.',
        fall: 'A fallen peg goes back to its owner.',
      },
      note: 'On the tipped block, a small dot marks a hole whose top peg counts.',
    },
    patternBelow: {
      gist: 'Unless you agree on another, the pattern is three in a row.',
      printed: {
        win: 'At a look, the colour that shows the pattern underneath wins.',
        fall: 'A fallen peg goes back to its owner.',
      },
    },
    patternBoth: {
      printed: {
        win: 'At a look, the colour that shows the pattern both on top and underneath wins. The holes need not be the same.',
        fall: 'A fallen peg goes back to its owner.',
      },
      note: 'On the tipped block, a small dot marks a hole whose top peg counts.',
    },
    encircle: {
      gist: 'A group is one peg, or several of a colour side by side; corners do not count. There is no opening.',
      printed: {
        push: 'Push into any hole, onto either colour, except the one that your opponent has just used.',
        rod: 'When an opposing group has no empty hole beside it, its top pegs are your captives. Clear the block with the rod; all other pegs go back.',
        win: 'Seven or more captives win.',
      },
      rulings: {
        fall: 'There is no opening, and a fallen peg goes back to its owner.',
        round: 'After the rod the other player starts, and no hole is barred.',
      },
    },
    solitaire: {
      printed: {
        goal: 'A puzzle for one: make the underside show a picture, without seeing it.',
        alone: 'You push both colours, and fallen pegs go back to their pile.',
        setUp: 'The first twelve pegs are the set-up. After them you may push or look.',
        win: 'A look that finds the goal met solves the puzzle.',
        other: 'The goal can also be a copy of the top, or its mirror image.',
      },
      rulings: {
        setUp: 'Of the set-up, nine pegs go into the empty holes and three anywhere.',
        top: '“The top” is the top at the moment of the look.',
        score: 'Your score is the pushes and looks after the set-up: the fewer, the better.',
      },
      note: 'The card at the top shows the picture. Par is the fewest moves that solve it.',
    },
  },
  variation: {
    noRepeat: {
      printed: {
        rule: 'You may not push into a hole that has just been used.',
      },
      rulings: {
        both: 'The holes of Red’s latest push and of Black’s are barred to both players.',
        stays: 'Opening pushes count too. A look or a pass lifts no bar.',
      },
    },
    turning: {
      printed: {
        rule: 'After you push or look, turn the block a quarter left or right, slowly enough to follow.',
      },
      rulings: {
        none: 'No quarter turn follows an opening push, a pass, a push that encircles, or the game’s last move.',
      },
    },
  },
  ludo: {
    basicOnly: 'No house rules: this is the basic game.',
    overrides: 'These house rules override the basic ones.',
    origin:
      'The game descends from pachisi, an old race game of India. A related game, yut, is played in Korea. On its way it has gathered many house rules.',
    gist: 'In short: a six brings a pawn out, and each roll moves one pawn. A pawn that you land on starts again. Bring all four home first.',
    familyAbout:
      'None of this is in the printed rules. It is the board in most Hungarian and German boxes, and the rules that go with it. Each rule mixes with the other house rules.',
    board40Picture: 'Red’s way: from the yard to the arrow, once round, and onto the four house squares.',
    board52Picture: 'Red’s way: from the yard to the arrow, once round, and up the garden path to the house.',
    board: {
      title: 'A pawn’s way',
      on52: {
        printed: {
          pawns: 'Two to four play, clockwise. Each has four pawns, which wait in their yard.',
          win: 'Take your pawns once round the track and up your garden path. The first with four in the house wins.',
        },
        try: 'Slide one pawn all the way.',
        rulings: {
          board: 'The track has 52 squares, and each garden path five.',
          lot: 'Draw lots to see who starts.',
        },
      },
      on40: {
        printed: {
          pawns: 'Two to four play, clockwise. Each has four pawns, which wait in their yard.',
          win: 'Take your pawns once round the track, and onto your four house squares. The first to fill them wins.',
        },
        try: 'Slide one pawn all the way.',
        rulings: {
          lot: 'Draw lots to see who starts.',
        },
      },
    },
    entering: {
      title: 'Entering',
      printed: {
        six: 'On a six you may put a pawn on your start square, and then roll again. Any other six gives no extra roll.',
        taken: 'You may not enter while your own pawn stands there, and you never have to.',
      },
    },
    moving: {
      title: 'Moving',
      printed: {
        walk: 'Roll, and move one pawn that many squares. Pawns jump over each other, and a jumped square counts.',
        own: 'A move may not end on your own pawn.',
        pass: 'You pass only when no pawn on the board can move.',
      },
    },
    capturing: {
      title: 'Capturing',
      printed: {
        land: 'Land or enter on an opponent’s pawn, and it goes back to its yard.',
        safe: 'No square of the track is safe, not even a start square.',
      },
    },
    home: {
      title: 'Getting home',
      on52: {
        printed: {
          path: 'On its garden path a pawn cannot be captured.',
          house: 'Any roll that reaches or passes the house ends in the house.',
        },
        rulings: {
          last: 'Your fourth pawn home ends your turn: an unused die or an extra roll is lost.',
        },
      },
      on40: {
        family: {
          house:
            'A house square holds one pawn, and nothing captures it. A pawn may move further in, and jump over others there.',
          win: 'No pawn may pass the last house square. You are home when your pawns fill all four.',
        },
        rulings: {
          last: 'Your fourth pawn home ends your turn: an unused die or an extra roll is lost.',
        },
      },
    },
  },
  houseRule: {
    sixAgain: {
      printed: {
        rule: 'A roll that shows a six gives another roll, even after a pass.',
      },
      rulings: {
        once: 'One roll never earns more than one extra roll.',
      },
    },
    sum: {
      printed: {
        rule: 'Roll two dice. One pawn moves by their sum or, if a die shows six, a pawn may enter.',
      },
      rulings: {
        enter: 'Entering uses the whole roll.',
        home: 'With Exact roll or Bounce, one die alone may take a pawn exactly into the house. That uses the whole roll.',
      },
    },
    split: {
      printed: {
        rule: 'Roll two dice. Each is a move of its own, in either order, or their sum is one move.',
      },
      rulings: {
        same: 'Both dice may move the same pawn, and a six may enter one.',
        pass: 'A pass gives up all unused dice. You need not choose so that both can be used.',
        extra: 'An extra roll comes once the dice are used or given up.',
      },
    },
    stopShort: {
      printed: {
        rule: 'A move that would end on your own pawn stops on the nearest square before it that has none of yours, and captures there as usual.',
      },
      rulings: {
        not: 'This applies neither to entering nor to a bounce.',
      },
    },
    share: {
      printed: {
        rule: 'Two of your pawns may stand on one square, but not three.',
      },
      rulings: {
        both: 'An opponent who lands there captures both.',
      },
    },
    blockade: {
      printed: {
        rule: 'Two of your pawns may stand on one square. No other pawn, not even your own, may pass it, land on it or enter on it.',
      },
      rulings: {
        path: 'A pair on the garden path blocks nothing.',
      },
    },
    safeStart: {
      printed: {
        rule: 'A pawn on its own start square cannot be captured.',
      },
      rulings: {
        share: 'A pawn that lands there shares the square, and still captures any unprotected opponent.',
      },
    },
    safeSquares: {
      printed: {
        rule: 'No pawn can be captured on a safe square.',
      },
      rulings: {
        where: 'They are the four stars, eight squares past each start. Pawns that meet there share the square.',
      },
    },
    exact: {
      printed: {
        rule: 'A move that would pass the house is not allowed.',
      },
    },
    bounce: {
      printed: {
        rule: 'A pawn walks to the house, and back out for the rest of the count.',
      },
      rulings: {
        not: 'It may not end where it began, nor leave the garden path.',
      },
    },
    teams: {
      printed: {
        rule: 'Four play, and opposite seats are partners. This game is called Uckers.',
      },
      rulings: {
        share: 'Partners never capture each other: they share the square.',
        help: 'Once your four pawns are home, you move your partner’s on your turns.',
        win: 'The team with all eight pawns home wins.',
      },
    },
    playOn: {
      gist: 'The game does not stop at the winner: the others play on for the places.',
      rulings: {
        rule: 'Play goes on for the places, skipping those who have finished, until one player is left. It does not go with Teams.',
      },
    },
    board40: {
      family: {
        track: 'The track has 40 squares. After one lap a pawn turns in to its colour’s four house squares.',
        house:
          'A house square holds one pawn, and nothing captures it. A pawn may move further in, and jump over others there.',
        win: 'No pawn may pass the last house square. You are home when your pawns fill all four.',
        sum: 'With two dice added, one die alone may be used if it ends on a house square. That uses the whole roll.',
        not: 'This board has no garden path and no stars, so Exact roll, Bounce and Safe squares do not go with it.',
      },
    },
    pawns3: {
      family: {
        rule: 'Each colour has three pawns. Where a rule speaks of four, or of a team’s eight, it means all of them.',
        house: 'On the 40-square board the house keeps its four squares, and any three will do.',
      },
    },
    pawns2: {
      family: {
        rule: 'Each colour has two pawns. Where a rule speaks of four, or of a team’s eight, it means all of them.',
        house: 'On the 40-square board the house keeps its four squares, and any two will do.',
      },
    },
    headStart: {
      family: {
        rule: 'Each colour begins with one pawn on its start square, and the others in the yard.',
      },
    },
    threeTries: {
      family: {
        rule: 'If each of your pawns is in the yard, or as far into the house as it can go, you may roll up to three times.',
        six: 'The tries end with the first six, and an extra roll brings no new ones.',
      },
    },
    clearStart: {
      family: {
        rule: 'While a pawn waits in your yard, a pawn on your start square must move off it, if it can.',
        order: 'This duty comes before the duties to enter and to capture.',
      },
    },
    mustEnter: {
      family: {
        rule: 'If a pawn can enter, it must.',
        order: 'This duty comes before the duty to capture.',
      },
    },
    mustCapture: {
      family: {
        rule: 'If a move captures, by walking or by entering, you must make it. Of several you may choose.',
        order: 'Only the moves that the other duties leave are counted.',
      },
    },
  },
  figure: {
    fit: {
      loose: 'Loose: nothing holds the peg, and it falls straight through.',
      slipping: 'It rubs, but too lightly: the peg slides through.',
      snug: 'Snug: friction holds the peg wherever it is pushed.',
    },
    bore: {
      one: 'A peg goes in at the top.',
      two: 'The next shoves it down.',
      three: 'With three, the first peg shows underneath.',
      four: 'The fourth has pushed the oldest peg out: first in, first out.',
    },
    seeing: {
      open: 'Sawn open, a hole shows all its pegs.',
      closed: 'Closed, it shows only its two ends. The middle is yours to remember.',
    },
    turns: {
      apart: 'Each hole is a queue of its own: a push moves no other hole.',
    },
    opening: {
      fill: 'In the opening, every peg goes into an empty hole.',
      over: 'All nine were filled, so now any hole will do.',
    },
    look: {
      both: 'A look shows the underside to both players, and uses the turn.',
    },
    rod: {
      empties: 'The rod goes right through, and leaves the hole empty.',
    },
    capture: {
      captive: 'Push out an opponent’s peg, and it is your captive.',
      own: 'Push out your own peg, as Black does, and it goes back to your hand.',
      win: 'The first player with five captives wins.',
    },
    knockout: {
      out: 'Push out an opponent’s peg, and it is out of the game.',
      win: 'Whoever has no peg left after their own push loses.',
    },
    majority: {
      build: 'Get your colour to the underside: only a full hole shows a peg there.',
      look: 'You may use your turn to look. A tie decides nothing.',
      win: 'At a look, whoever has more pegs underneath wins, no matter who looked.',
    },
    finalBelow: {
      out: 'Every peg that falls is out of the game, whoever pushed it.',
      win: 'When both hands are empty, whoever has more pegs underneath wins.',
    },
    finalBoth: {
      win: 'When both hands are empty, the top and the underside count together.',
    },
    topAndBottom: {
      build: 'You need at least three pegs on top and three underneath.',
      look: 'You may use your turn to look. Here nobody has both, so play goes on.',
      win: 'Red gets three on each face, and wins with the next look.',
    },
    pattern: {
      below: 'Push your pegs down, until they make the pattern underneath.',
      both: 'You need the pattern on top as well as underneath.',
      win: 'The pattern wins only once somebody looks.',
    },
    noShape: 'A shape needs two holes or more.',
    ways_one: 'This shape fits in only one way.',
    ways_other: 'Turned, mirrored or shifted, this shape fits in {{count}} ways. Each counts.',
    encircle: {
      push: 'Push into any hole, even onto a peg, but not the one just used.',
      shut: 'Leave your opponent’s group no empty hole beside it, and it is encircled.',
      rod: 'The rod clears the block. The encircled pegs are captives, and seven win.',
    },
    group_one: 'The lit group has one open side left.',
    group_other: 'The lit group has {{count}} open sides.',
    shutIn: 'The lit group has no open side: it is encircled.',
    solitaire: {
      build: 'Push either colour, to build the card’s picture on the underside.',
      look: 'Looking too early costs a move: here one peg is still missing.',
      win: 'Look when the picture is right, and it is solved. Fewer moves are better.',
    },
    noRepeat: {
      off: 'Rule off: you may push where your opponent has just pushed.',
      on: 'Rule on: the hole that each player used last is barred to both.',
      moves: 'With each push, that player’s bar moves to the new hole.',
    },
    turning: {
      off: 'Rule off: you push, and the block stays as it is.',
      on: 'Rule on: after your push you turn the block a quarter, left or right.',
      follow: 'The pegs turn with it, so keep your eye on the lit hole.',
    },
    way: {
      start: 'A pawn waits in the yard, and a six puts it on the start square.',
      track: 'It goes clockwise round the track, which all colours share.',
      path: 'After one lap it turns up its own garden path, where it is safe.',
      house52: 'It is in the house, and moves no more.',
      house40: 'After one lap it is home, on one of its four house squares.',
    },
    entering: {
      miss: 'Without a six, no pawn can leave the yard.',
      six: 'A six! Red puts a pawn on the start square.',
      again: 'Entering earns another roll.',
    },
    moving: {
      jump: 'With a four, the rear pawn jumps two others. Their squares count.',
    },
    capturing: {
      land: 'With a three, Red lands on the blue pawn, and sends it back to its yard.',
    },
    home: {
      path: 'Red’s last pawn turns up the garden path.',
      any: 'It needs three, and a five gets it home too. Red wins.',
      taken: 'A three would end on a taken house square, so Red must wait.',
      exact: 'A two reaches the last free square. Red wins.',
    },
    sixAgain: {
      off: 'Rule off: Red moves six squares, and the turn is over.',
      on: 'Rule on: after a six, Red rolls again.',
    },
    sum: {
      off: 'Rule off: you roll one die, and move one pawn.',
      on: 'Rule on: you roll two dice, and one pawn moves by their sum.',
      enter: 'A six on either die may enter a pawn instead, using the whole roll.',
    },
    split: {
      on: 'Rule on: you roll two dice, and each is a move of its own.',
      together: 'Or one pawn moves by both dice together.',
    },
    stopShort: {
      off: 'Rule off: a pawn may not land on its own colour.',
      on: 'Rule on: the pawn stops just before its own colour.',
    },
    share: {
      on: 'Rule on: two pawns of one colour may share a square.',
      both: 'An opponent who lands there captures both.',
    },
    blockade: {
      on: 'Rule on: two pawns of one colour share a square, as a blockade.',
      blocks: 'No pawn may pass a blockade or land on it.',
    },
    safeStart: {
      off: 'Rule off: a pawn can be captured on its own start square.',
      on: 'Rule on: it is safe there, and the two share the square.',
    },
    safeSquares: {
      off: 'Rule off: a pawn can be captured anywhere on the track.',
      on: 'Rule on: a pawn on a star is safe, and the two share the square.',
    },
    exact: {
      off: 'Rule off: the pawn needs three, and a five gets it home too.',
      on: 'Rule on: a five is too many, so the pawn must stay.',
      home: 'Only the exact number gets it home.',
    },
    bounce: {
      on: 'Rule on: it walks three to the house, and two back out.',
    },
    teams: {
      off: 'Rule off: Red’s fourth pawn gets home, and the game is over.',
      on: 'Rule on: Red and Yellow are partners, and need all eight pawns home.',
      partner: 'So when Red’s turn comes round again, Red moves a yellow pawn.',
    },
    playOn: {
      on: 'Rule on: Red is first, and the others play on for the places.',
    },
    board40: {
      off: 'The 52-square board: a long track, and a garden path to the house.',
      on: 'The 40-square board: after one lap come your four house squares.',
      tooFar: 'Each holds one pawn, and a roll that would pass the last is no move.',
    },
    pawns3: {
      off: 'Rule off: Red’s third pawn gets home, and one more has to follow.',
      on: 'Rule on: Red’s third pawn gets home, and Red wins.',
    },
    pawns2: {
      off: 'Rule off: Red’s second pawn gets home, and two more have to follow.',
      on: 'Rule on: Red’s second pawn gets home, and Red wins.',
    },
    headStart: {
      off: 'Rule off: all four pawns wait in the yard for a six.',
      on: 'Rule on: one pawn begins on the start square, and can move at once.',
    },
    threeTries: {
      off: 'Rule off: with no pawn to move, you get one roll for a six.',
      on: 'Rule on: you get three tries, and Red’s third is a six.',
    },
    clearStart: {
      off: 'Rule off: a pawn may stay on its start square while another moves.',
      on: 'Rule on: the pawn on the start square must move off it first.',
    },
    mustEnter: {
      off: 'Rule off: with a six, Red may move a pawn instead of entering one.',
      on: 'Rule on: with a six, Red must enter a pawn.',
    },
    mustCapture: {
      off: 'Rule off: Red could capture Blue, but may move the other pawn.',
      on: 'Rule on: Red can capture Blue, and so must.',
    },
  },
} as const;
