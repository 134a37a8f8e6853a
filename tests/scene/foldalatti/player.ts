import { Vector2 } from 'three';
import { makeRod } from '../../../src/rules/foldalatti/freePlay.ts';
import { project } from '../../../src/scene/table/projection.ts';
import { makeRig } from '../table/rig.ts';

/** Someone at a stage's screen with a pointer, and a page that plays whatever is legal. */
export function seatPlayer(stage, game, view = stage.screen.layout.view) {
  const { size, insets } = stage.screen;
  const { performer } = stage;
  const { rig, camera } = makeRig();
  const mover = () => stage.view().standing?.toMove;
  const pushOf = (hole, colour) => (mover() ? hole : `${colour}:${hole}`);
  const isLegal = (move) => game.legal(stage.state).includes(move);
  const lift = (colour) => mover() === undefined || mover() === colour;
  const accepts = (hole, colour) => lift(colour) && isLegal(pushOf(hole, colour));
  const play = (move) => {
    player.played.push(move);
    stage.play(move);
  };
  let [at, speed, grab] = [new Vector2(), new Vector2(), null];
  const pointer = () => {
    const { x, y } = at;
    const rayBeside = (across, down) => rig.rayThrough(x + across, y + down);
    return { at, speed, ray: rayBeside(0, 0), rayBeside, element: null, coarse: false };
  };
  const player = {
    played: [],
    camera,
    see: (point) => project(point, camera, size),
    hole: (hole, depth = 0) => player.see(performer.block.inBore(hole, depth).position),
    /** Says whether anything came up. */
    press(place) {
      [at, speed] = [place, new Vector2()];
      grab = performer.hand.find(pointer())?.() ?? null;
      return grab !== null;
    },
    moveTo(place, seconds = 0.25, eachFrame = () => {}) {
      const [from, frames] = [at, Math.max(1, Math.round(seconds / stage.frame))];
      speed = place
        .clone()
        .sub(from)
        .divideScalar(frames * stage.frame);
      for (let frame = 1; frame <= frames; frame++) {
        at = from.clone().lerp(place, frame / frames);
        grab?.move(pointer());
        stage.player.advance(stage.frame);
        eachFrame(at);
      }
    },
    pause: (seconds = 0.3) => player.moveTo(at, seconds),
    release: () => grab?.release(pointer()),
    cancel: () => grab?.cancel(),
  };
  rig.frame({ ...view, lowest: -89 });
  rig.advance(camera, size, insets, 1);
  const shows = (point) => {
    const { x, y } = player.see(point);
    return Math.min(x, y, size.width - x, size.height - y) > 14;
  };
  performer.offerTo(
    { project: player.see, shows },
    {
      lift,
      accepts,
      pickUpPeg: () => {},
      push: (hole, colour) => accepts(hole, colour) && play(pushOf(hole, colour)),
      plunge: (hole) => [makeRod(hole), 'rod'].filter(isLegal).map(play),
    },
  );
  return player;
}
