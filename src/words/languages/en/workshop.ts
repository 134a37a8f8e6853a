/** A length comes with its unit. Each sheet must stay one printed page, which `tests/wide/workshop.wide.ts` checks. */
export const workshop = {
  title: 'Build your own',
  about:
    'Make the game from a block of wood and a dowel. Measure your dowel, and print the parts list, the drawing, the steps, the drilling template and the rules, on A4 or Letter.',
  diameter: {
    label: 'Dowel diameter in mm',
    gives: 'That makes a block of {{block}}. Any diameter from {{least}} to {{most}} will do.',
    notANumber: 'Type the diameter in millimetres, such as {{example}}.',
    tooThin: 'Such pegs would be too small to handle. Take a dowel from {{least}} to {{most}}.',
    tooThick: 'That template would not fit the page. Take a dowel from {{least}} to {{most}}.',
    onlyLeaflet: 'Until then, only the rules can be printed.',
  },
  forDowel: 'Földalatti, for a dowel of {{dowel}}',
  choking: 'The pegs are a choking hazard for children under three. Keep the game out of their reach.',
  parts: {
    title: 'Parts list',
    ours: 'These sizes are ours, not those of the original toy. They follow the proportions of the block on the screen, with a simpler stand.',
    untried: 'Nobody has built one from these plans yet. Check each size as you go, and try things on a scrap first.',
    picture: 'The finished block on its stand',
    part: 'Part',
    count: 'Number',
    size: 'Size',
    material: 'Made of',
    buyTitle: 'How much dowel to buy',
    buy: 'Buy {{length}} for the pegs. That allows {{cut}} for each saw cut, and {{end}} to hold at the end. Take it all from one batch, straight and round: dowels with the same label often differ, and fluted ones will not do.',
    toolsTitle: 'What else you need',
    tools:
      'A fine saw, a drill stand, wood bits of about the dowel’s size that drill {{height}} deep, clamps, calipers, an awl, sandpaper, wood glue, and clear varnish and red and black stain that are safe for toys. Keep a scrap of the block’s wood. Sawing and drilling are for an adult, with eye protection.',
  },
  part: {
    block: { name: 'Block', material: 'Dry hardwood, such as beech' },
    peg: { name: 'Peg', material: 'Your dowel: {{pegs}} red, {{pegs}} black, {{spare}} spare' },
    rod: { name: 'Rod', material: 'A thinner dowel, which slides freely' },
    base: { name: 'Base', material: 'Plywood' },
    support: { name: 'Support', material: 'Plywood' },
    cheek: { name: 'Cheek', material: 'Plywood' },
    back: { name: 'Back', material: 'Plywood' },
    slope: { name: 'Slope', material: 'Stiff card' },
    tray: { name: 'Tray', material: 'A shallow box lid, at least this large inside' },
  },
  drawing: {
    title: 'Drawing',
    about: 'Sizes are in millimetres, and the letters are those of the parts list. Do not measure from this sheet.',
    above: 'The block from above. The holes go right through. Find their diameter on a scrap.',
    front: 'Block and stand, cut open, from the front. The slope is left out.',
    side: 'The stand, cut open, from the side. All its boards are {{board}} thick.',
    pegAndRod: 'A peg and the rod. Ease the edges at both ends.',
  },
  steps: {
    title: 'Step by step',
  },
  fit: {
    title: 'First, find the fit on a scrap',
    why: 'A hole has no bottom: only friction holds a peg. The holes on the screen are loose (never drill their {{loose}}), and a real peg would drop through. So these plans give no drill size. It depends on your dowel, your bit and your wood.',
    pegs: 'Cut the spare pegs, {{length}} long, and ease their edges. Colour them as you will the others, and let them dry. Paint and varnish make a peg thicker and longer; stain adds next to nothing.',
    drill:
      'Clamp down a scrap of the same wood, as thick as the block and with its grain the same way. Drill through it with the bit that is nearest to {{dowel}}.',
    test: 'The fit is right if one peg stays put when you tap the scrap on the table, and a child’s thumb can still push {{depth}} pegs along. Try both colours.',
    mend: 'Too tight? Widen the hole a little with sandpaper round the rod, or take the next larger bit. Too loose? Drill anew with a smaller bit, or give the pegs a thin coat of varnish.',
    wait: 'Wood swells and shrinks. Leave the scrap and the pegs overnight in the room where you will play, and try again.',
    found: 'The bit and the finish that worked:',
  },
  build: {
    title: 'Then build it',
    pegs: 'Cut the other pegs against a stop, so that each is {{length}} long. Ease their edges, and colour {{pegs}} red and {{pegs}} black, just as in the trial. Try each in the trial hole, and sand or varnish those that differ.',
    block:
      'Stack {{depth}} finished pegs, which should measure {{height}}. Make the block exactly as high as your stack: a full hole must be flush at the top and underneath.',
    drill:
      'Check the template’s rulers, tape it to the block, and prick each cross with the awl. Clamp the block on a waste board, and drill straight through with the bit that worked.',
    bores:
      'Treat each hole as you did the trial hole, ease its rims, and try it with pegs. If one is too loose, brush a little varnish into it, and let it dry. The rod must slide through freely. Sand off all splinters, and keep oil out of the holes.',
    stand:
      'Glue each support to a cheek, flush at the foot. Glue these to the base with the supports inward, and the back between them. Try it dry first: the block must rest on both supports, with no hole over one, and lift out freely. If it slides, glue an offcut across each end of the cheeks.',
    tray: 'Glue the slope to the top of the back and to the base, so that fallen pegs roll toward you. Set the stand at the far end of the tray, which catches them.',
  },
  template: {
    title: 'Drilling template, 1:1',
    scale: 'Print at 100% (“Actual size”), not “Fit to page”.',
    check: 'Then measure both rulers. Each must be {{ruler}} long. If one is not, change the setting and print again.',
    use: 'Cut along the square ({{outline}}), and prick the crosses, which are {{pitch}} apart. The circles show the dowel. Find the drill size on a scrap.',
    onScreen: 'It is true to size only on paper.',
    picture: 'The block’s outline of {{outline}} with the centres of its holes, and a ruler in each direction',
  },
  leaflet: {
    title: 'Földalatti: the rules',
    about:
      'Two players push pegs into a block, and must remember what is inside. One takes the {{pegs}} red pegs and the other the {{pegs}} black ones: that is their hand.',
    bore: 'A hole holds {{depth}} pegs. Each new one goes in at the top, until it is flush, and shoves the others down. Only in a full hole does the oldest peg reach the underside, and count there. The next push makes it fall out. It then goes back to its owner’s hand, becomes a captive, or is out of the game. No peeking underneath!',
    picture: 'One hole after each push. The first peg sinks to the underside, and then falls out.',
    play: 'How to play',
    step: {
      start:
        'Empty the block with the rod. Agree on a way to play ({{first}} is best at first), and draw lots for who starts.',
      push: 'In turn, push one peg from your hand into a hole. The first {{opening}} pegs, the opening, must go into empty holes. After that, any hole will do.',
      look: 'Some ways to play have a look: after the opening, you may use your turn to lift and tip the block instead. Both players see the underside. In these ways only a look finds a win, and yours may find your opponent’s. If it decides nothing, play goes on.',
      stop: 'If you can neither push nor look, you pass. Two passes in a row, or {{turnLimit}} turns in all, stop the game. Whoever has then lost fewer pegs wins, and equal is a draw.',
    },
    way: 'Way to play',
    fallen: 'A fallen peg',
    look: 'Look',
    end: 'Who wins',
    yes: 'yes',
    no: 'no',
    fate: {
      hand: 'goes back',
      captive: 'your captive',
      out: 'is out',
    },
    fates: 'opponent’s: {{opposing}}\nown: {{own}}',
    mode: {
      capture: 'The first to have {{captives}} captives wins.',
      knockout: 'You lose if your hand is empty after your push, and no peg has come back to it.',
      majority: 'More pegs on the underside win.',
      finalBelow: 'When both hands are empty, more pegs on the underside win. Equal is a draw.',
      finalBoth: 'The same, but top and underside are counted together.',
      topAndBottom:
        'At least {{least}} pegs on top and {{least}} underneath score their sum; fewer score nothing. The higher score wins.',
      patternBelow:
        'A full row on the underside wins: across, down or diagonal. If both have one, the one who looked wins.',
      patternBoth: 'The same, but you need a row on top too, in any holes.',
      encircle:
        'There is no opening and no look, and fallen pegs go back. Push into any hole but the one that your opponent has just used. Top pegs of one colour that are neighbours across or down form a group; a lone peg is one too. If, after your push, an opposing group has no empty hole next to it, across or down, its pegs are your captives. Empty the block and give all other pegs back. Your opponent starts the next round. {{captives}} captives win.',
      solitaire:
        'Play both colours; fallen pegs go back. Set up with {{setUp}} pegs, the first {{opening}} into empty holes. Then push until you think that every hole shows the same colour underneath as on top, and look. If it does not, go on. The fewer pushes and looks, the better. Or aim for the top’s mirror image, or for a picture that you draw first.',
    },
    variations: 'Variations for two, alone or together:',
    noRepeat: 'The hole of each player’s latest push is barred to both.',
    turning: 'After the opening, whoever pushes or looks then turns the block a quarter.',
    pattern: 'Any agreed shape replaces the row, and counts turned, mirrored or shifted.',
    rulings: 'Retold from the Hungarian leaflet. Where that leaves something open, the choice is ours.',
  },
} as const;
