/** A passage has `printed` rules and `rulings`, each shown in the order in which they stand here. */
export const guide = {
  print: 'Print',
  ruling: 'Ruling',
  legend: 'A ruling is our choice, where the printed rules leave something open.',
  inForce: 'In this game',
  block: {
    otherModes: 'Other ways to play',
    allModes: 'The ten ways to play',
    variations: 'Variations',
    numbers: 'Each colour has {{pegs}} pegs. The turn limit is {{turnLimit}}.',
    soloNumbers: 'Each colour has {{pegs}} pegs.',
    memory: 'It is a hidden game: nobody may peek inside or underneath.',
    open: 'It is a see-through game: Tip, X-ray and Cutaway use no turn.',
    shapes: 'Any one of these shapes wins:',
    picture: 'The picture wanted underneath. It turns over with the block:',
    bore: {
      one: 'A peg goes in at the top.',
      two: 'The next shoves it down.',
      three: 'With three, it shows underneath.',
      four: 'A fourth pushes it out.',
    },
    barredPicture: 'The latest red hole and the latest black hole are barred.',
    turnedPicture: 'A quarter turn to the right.',
    basics: {
      title: 'The block',
      printed: {
        holes: 'The block has nine holes, and each holds three pegs.',
        faces: 'The top shows a hole’s newest peg. The underside shows its oldest, but only when the hole is full.',
        fourth: 'A fourth peg pushes the oldest one out.',
        rod: 'The rod pushes out what is left in a hole.',
      },
      rulings: { pegs: 'Each colour has 20 pegs, unless you agree on another number from 18 to 30.' },
    },
    turns: {
      title: 'Taking turns',
      printed: {
        lot: 'One player has red, the other black. Draw lots to see who starts.',
        push: 'In turn, each pushes one of their own pegs into a hole.',
      },
      rulings: {
        pass: 'A player who can neither push nor look must pass.',
        limit:
          'The game stops after two passes in a row, or at the turn limit (usually 200). Pushes, looks and passes count as turns.',
        stopped: 'Whoever has then lost fewer pegs wins. Equal is a draw.',
      },
    },
    opening: {
      title: 'The opening',
      printed: { fill: 'The first nine pegs go into the nine empty holes. After that, any hole will do.' },
      rulings: { only: 'Nothing else may be played in the opening. Encircle has no opening.' },
    },
    look: {
      title: 'Looking',
      printed: { turn: 'Where a way to play has a look, you may use your turn to tip the block instead of pushing.' },
      rulings: {
        both: 'Both players see the underside, and your look can hand the win to your opponent.',
        only: 'Only a look finds a win. If it decides nothing, the turn is spent and play goes on.',
      },
    },
    patterns: {
      title: 'Patterns',
      printed: { agree: 'Agree on the pattern first. More pegs or a trickier shape make the game harder.' },
      rulings: {
        usual: 'The usual pattern is three in a row: across, down or diagonal.',
        moved: 'A shape also counts turned, mirrored or shifted. The other holes do not matter.',
        both: 'If both colours show the pattern, the one who looked wins.',
      },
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
      printed: { fall: 'An opponent’s peg that you push out leaves the game. Your own goes back to your hand.' },
      rulings: {
        win: 'You lose if your hand is empty after your own push, even counting a peg that has just come back.',
      },
    },
    majority: {
      printed: {
        fall: 'A fallen peg goes back to its owner.',
        win: 'At a look, whoever has more pegs underneath wins. Equal decides nothing.',
      },
    },
    finalBelow: {
      printed: {
        fall: 'Every fallen peg is out of the game.',
        win: 'When both hands are empty, whoever has more pegs underneath wins.',
      },
      rulings: { draw: 'Equal is a draw.' },
    },
    finalBoth: {
      printed: {
        fall: 'Every fallen peg is out of the game.',
        win: 'When both hands are empty, whoever has more pegs on top and underneath together wins.',
      },
      rulings: { draw: 'Equal is a draw.' },
    },
    topAndBottom: {
      printed: { win: 'To win at a look, you need at least three pegs on top and three underneath.' },
      rulings: {
        both: 'If both players have that, the one with more on the two faces together wins. Equal decides nothing.',
        fall: 'A fallen peg goes back to its owner.',
      },
    },
    patternBelow: {
      printed: {
        fall: 'A fallen peg goes back to its owner.',
        win: 'At a look, the colour that shows the pattern underneath wins.',
      },
    },
    patternBoth: {
      printed: {
        fall: 'A fallen peg goes back to its owner.',
        win: 'At a look, the colour that shows the pattern both on top and underneath wins. The holes need not be the same.',
      },
    },
    encircle: {
      printed: {
        push: 'Push into any hole, onto either colour, except the one that your opponent has just used.',
        rod: 'When you encircle a group, clear the block with the rod. The group’s top pegs are your captives, and all others go back.',
        win: 'Seven or more captives win.',
      },
      rulings: {
        group:
          'Top pegs of one colour that touch in a row or column are a group. It is encircled when no empty hole lies beside it. The edge is a wall.',
        checked:
          'After a push only the opponent’s groups are checked. So a group that you shut in yourself falls to the next push, unless that push covers it.',
        fall: 'There is no opening, and a fallen peg goes back to its owner.',
        round: 'After the rod the other player starts, and no hole is barred.',
      },
    },
    solitaire: {
      printed: {
        alone: 'You push both colours, and fallen pegs go back to their pile.',
        setUp: 'The first twelve pegs are the set-up. After them you may push or look.',
        goal: 'The goal is an underside that is the same as the top, its mirror, or a picture chosen at the start.',
        win: 'A look that finds the goal met solves the puzzle.',
      },
      rulings: {
        setUp: 'Of the set-up, nine pegs go into the empty holes and three anywhere.',
        top: '“The top” is the top at the moment of the look.',
        score: 'Your score is the pushes and looks after the set-up: the fewer, the better.',
      },
    },
  },
  variation: {
    noRepeat: {
      printed: { rule: 'You may not push into a hole that has just been used.' },
      rulings: {
        both: 'The holes of Red’s latest push and of Black’s are barred to both players.',
        stays: 'Opening pushes count too. A look or a pass lifts no bar.',
      },
    },
    turning: {
      printed: { rule: 'After you push or look, turn the block a quarter left or right, slowly enough to follow.' },
      rulings: {
        none: 'No quarter turn follows an opening push, a pass, a push that encircles, or the game’s last move.',
      },
    },
  },
  ludo: {
    houseRules: 'House rules',
    otherHouseRules: 'Other house rules',
    basicOnly: 'No house rules: this is the basic game.',
    overrides: 'These house rules override the basic rules below.',
    origin: 'The game descends from pachisi, an old race game of India. A related game, yut, is played in Korea.',
    gist: 'In short: a six brings a pawn out, and each roll moves one pawn. A pawn that you land on starts again. Bring all four home first.',
    familyRules: 'As families play it',
    familyTag: 'Family rule',
    familyAbout:
      'None of this is in the printed rules. It is the board in most Hungarian and German boxes, and the rules that go with it. Each rule mixes with the other house rules.',
    board40Picture: 'Red’s way: from the yard to the arrow, once round, and onto the four house squares.',
    board52Picture: 'Red’s way: from the yard to the arrow, once round, and up the garden path to the house.',
    board: {
      title: 'The basic game',
      printed: {
        pawns: 'Two to four play, clockwise. Each has four pawns, which wait in their yard.',
        win: 'Take your pawns once round the track and up your garden path. The first with four in the house wins.',
      },
      rulings: {
        board: 'The track has 52 squares, and each garden path five.',
        lot: 'Draw lots to see who starts.',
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
      printed: {
        path: 'On its garden path a pawn cannot be captured.',
        house: 'Any roll that reaches or passes the house ends in the house.',
      },
      rulings: { last: 'Your fourth pawn home ends your turn: an unused die or an extra roll is lost.' },
    },
  },
  houseRule: {
    sixAgain: {
      printed: { rule: 'A roll that shows a six gives another roll, even after a pass.' },
      rulings: { once: 'One roll never earns more than one extra roll.' },
    },
    sum: {
      printed: { rule: 'Roll two dice. One pawn moves by their sum or, if a die shows six, a pawn may enter.' },
      rulings: {
        enter: 'Entering uses the whole roll.',
        home: 'With Exact roll or Bounce, one die alone may take a pawn exactly into the house. That uses the whole roll.',
      },
    },
    split: {
      printed: { rule: 'Roll two dice. Each is a move of its own, in either order, or their sum is one move.' },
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
      rulings: { not: 'This applies neither to entering nor to a bounce.' },
    },
    share: {
      printed: { rule: 'Two of your pawns may stand on one square, but not three.' },
      rulings: { both: 'An opponent who lands there captures both.' },
    },
    blockade: {
      printed: {
        rule: 'Two of your pawns may stand on one square. No other pawn, not even your own, may pass it, land on it or enter on it.',
      },
      rulings: { path: 'A pair on the garden path blocks nothing.' },
    },
    safeStart: {
      printed: { rule: 'A pawn on its own start square cannot be captured.' },
      rulings: { share: 'A pawn that lands there shares the square, and still captures any unprotected opponent.' },
    },
    safeSquares: {
      printed: { rule: 'No pawn can be captured on a safe square.' },
      rulings: {
        where: 'They are the four stars, eight squares past each start. Pawns that meet there share the square.',
      },
    },
    exact: { printed: { rule: 'A move that would pass the house is not allowed.' } },
    bounce: {
      printed: { rule: 'A pawn walks to the house, and back out for the rest of the count.' },
      rulings: { not: 'It may not end where it began, nor leave the garden path.' },
    },
    teams: {
      printed: { rule: 'Four play, and opposite seats are partners. This game is called Uckers.' },
      rulings: {
        share: 'Partners never capture each other: they share the square.',
        help: 'Once your four pawns are home, you move your partner’s on your turns.',
        win: 'The team with all eight pawns home wins.',
      },
    },
    playOn: {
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
    headStart: { family: { rule: 'Each colour begins with one pawn on its start square, and three in the yard.' } },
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
      family: { rule: 'If a pawn can enter, it must.', order: 'This duty comes before the duty to capture.' },
    },
    mustCapture: {
      family: {
        rule: 'If a move captures, by walking or by entering, you must make it. Of several you may choose.',
        order: 'Only the moves that the other duties leave are counted.',
      },
    },
  },
} as const;
