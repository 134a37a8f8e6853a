// The basic game, on either board.
import { type Placing, recordLeadingTo } from '../../lessons/ludo/positions.ts';
import { START } from '../../rules/ludo/board.ts';
import { makeWalk } from '../../rules/ludo/notation.ts';
import { type BoardId, isInHouse, isOnTrack, TRACKS, type Track } from '../../rules/ludo/track.ts';
import { beat, type Caption, type Figure } from '../figure.ts';

/** Blue's place on the square that is this place to Red. Blue starts a quarter of the track behind. */
export function blueOn(board: BoardId, redPlace: number): number {
  return redPlace + board / 4;
}

function captionAt(track: Track, place: number): Caption {
  if (isOnTrack(track, place)) {
    return 'guide.figure.way.track';
  }
  return isInHouse(track, place) ? `guide.figure.way.house${track.squares}` : 'guide.figure.way.path';
}

/** One pawn, square by square. Blue never gets a six. */
function wholeWay(board: BoardId): Figure {
  const track = TRACKS[board];
  const steps = Array.from({ length: track.last }, (_, from) => {
    const waiting = from === START ? '' : 'roll:2 pass';
    return beat(captionAt(track, from + 1), `${waiting} roll:1 ${makeWalk(from, 1)}`);
  });
  return {
    record: recordLeadingTo({ red: [], blue: [] }, { board }),
    skips: true,
    beats: [beat('guide.figure.way.start', 'roll:6 enter'), ...steps],
  };
}

export const BASICS = ['board', 'entering', 'moving', 'capturing', 'home'] as const;

export function basicFigures(board: BoardId): Readonly<Record<(typeof BASICS)[number], Figure>> {
  const { house } = TRACKS[board];
  /** It opens on its first roll. */
  const from = (placing: Placing, ...beats: Figure['beats']): Figure => ({
    record: recordLeadingTo(placing, { board }),
    opensAt: 1,
    beats,
  });
  return {
    board: wholeWay(board),
    entering: from(
      { red: [], blue: [] },
      beat('guide.figure.entering.miss', 'roll:3 pass roll:2 pass'),
      beat('guide.figure.entering.six', 'roll:6 enter'),
      beat('guide.figure.entering.again', 'roll:4 0+4'),
    ),
    moving: from({ red: [5, 3], blue: [blueOn(board, 6)] }, beat('guide.figure.moving.jump', 'roll:4 3+4')),
    capturing: from({ red: [4], blue: [blueOn(board, 7)] }, beat('guide.figure.capturing.land', 'roll:3 4+3')),
    home:
      board === 52
        ? from(
            { red: [house, house, house, 49], blue: [8] },
            beat('guide.figure.home.path', 'roll:4 49+4 roll:2 8+2'),
            beat('guide.figure.home.any', 'roll:5 53+5'),
          )
        : from(
            { red: [43, 42, 41, 38], blue: [4] },
            beat('guide.figure.home.taken', 'roll:3 pass roll:2 4+2'),
            beat('guide.figure.home.exact', 'roll:2 38+2'),
          ),
  };
}
