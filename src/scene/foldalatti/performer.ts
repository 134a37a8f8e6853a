import type { Cue } from '../../presenter/cues.ts';
import { undersideOf } from '../../rules/foldalatti/bores.ts';
import { byHole, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent, Direction, FallenPeg } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { Performer } from '../table/cuePlayer.ts';
import type { Pose } from '../table/pose.ts';
import { during, type Script, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { drive, type Pieces, push, ROD_CLEARANCE, turn } from './acts.ts';
import { BlockBody, type DrawnPeg } from './blockBody.ts';
import { PITCH } from './fall.ts';
import { WIDE } from './layout.ts';
import { LoosePegs } from './loosePegs.ts';
import { type BlockWishes, isCutaway, STANDING } from './posture.ts';
import { HELD, RodBody } from './rodBody.ts';

/** How the page wants the set to be, whenever no move is being acted. */
export interface SetControls extends BlockWishes {
  readonly rod: 'resting' | 'offered' | 'held';
  readonly aim: Hole | null;
}

const SECONDS = { heap: 0.7 } as const;

function droppedBy(event: BlockEvent): readonly FallenPeg[] {
  if (event.type === 'rodded') {
    return event.bores.flatMap(({ pegs }) => pegs.toReversed());
  }
  return event.type === 'pushed' && event.fallen ? [event.fallen] : [];
}

function movesTheSet({ type }: BlockEvent): boolean {
  return type === 'pushed' || type === 'rodded' || type === 'turned';
}

/** The block game's pieces and their acting. It needs no browser, and knows no rule. */
export class BlockPerformer implements Performer<BlockView, BlockEvent>, Pieces {
  readonly block = new BlockBody();
  readonly rod = new RodBody(WIDE.rod);
  readonly loose: LoosePegs;
  readonly knock: Knock;
  inHand: DrawnPeg | null = null;
  /** The view that was shown last. */
  view: BlockView;
  /** What is being acted; the block stays down meanwhile. */
  acting: BlockEvent['type'] | 'settingDown' | null = null;
  /** The quarter turn under way, or the one that was just skipped. */
  turning: Direction | null = null;
  #controls: SetControls = { ...STANDING, layout: WIDE, rod: 'resting', aim: null };

  constructor(view: BlockView, knock: Knock) {
    this.view = view;
    this.knock = knock;
    this.loose = new LoosePegs(knock);
  }

  setControls(controls: SetControls): void {
    const { layout } = controls;
    const rearranged = layout !== this.#controls.layout;
    this.#controls = controls;
    this.loose.layout = layout;
    if (rearranged && this.acting !== 'rodded') {
      this.rod.put(this.#rodGoal());
    }
  }

  snap(view: BlockView, skipped: readonly BlockEvent[]): void {
    const dropped = [...(view.latestPush ? [view.latestPush] : []), ...skipped]
      .map(droppedBy)
      .findLast((pegs) => pegs.length > 0);
    const lying = dropped ?? (skipped.length > 0 ? this.loose.lying : []);
    this.loose.snap(view, view.standing === null ? lying : []);
    this.turning = skipped.findLast((event) => event.type === 'turned')?.direction ?? null;
    this.inHand = null;
    this.#show(view);
    this.block.snap(this.#controls);
    this.rod.put(this.#rodGoal());
    if (skipped.some(movesTheSet)) {
      this.knock(0.6, PITCH.block);
    }
  }

  *act({ events, view }: Cue<BlockView, BlockEvent>): Script {
    const { block, loose } = this;
    const inGame = view.standing !== null;
    const hidesUnderside = HOLES.some(
      (hole) => undersideOf(view.bores[hole]) === 'unknown' && undersideOf(block.bores[hole]) !== 'unknown',
    );
    if (events.some(movesTheSet) || hidesUnderside) {
      this.acting = 'settingDown';
      this.turning = null;
      // In a game the piles must be complete before a peg is taken from one.
      yield* until(() => block.tip === 0 && !(inGame && loose.underWay));
    }
    for (const event of events) {
      this.acting = event.type;
      yield* this.#actOut(event, inGame);
      yield* until(() => block.leaving.length === 0);
    }
    if (inGame) {
      loose.sendOn();
      yield* until(() => !loose.waiting);
    }
    if (!loose.underWay && (inGame || this.view.standing !== null)) {
      loose.snap(view, []);
    }
    this.#show(view);
  }

  advance(seconds: number): boolean {
    const { block, rod } = this;
    const wasUp = !block.onStand;
    const blockMoves = block.advance(seconds, this.#blockWishes());
    if (wasUp && block.onStand) {
      this.knock(0.7, PITCH.block);
    }
    if (this.acting !== 'rodded') {
      rod.headFor(this.#rodGoal());
    }
    const moving = [rod.advance(seconds), this.loose.advance(seconds), blockMoves];
    return moving.includes(true);
  }

  /** A move is acted on a block that is down, and only a whole block can make a quarter turn. */
  #blockWishes(): BlockWishes {
    const controls = this.#controls;
    const posture = this.acting === 'turned' && isCutaway(controls.posture) ? 'standing' : controls.posture;
    return this.acting === null ? controls : { ...controls, posture, tipped: false, slowPush: null };
  }

  *#actOut(event: BlockEvent, inGame: boolean): Script {
    switch (event.type) {
      case 'pushed':
        return yield* push(this, event);
      case 'turned':
        this.turning = event.direction;
        yield* turn(this, event.direction);
        this.turning = null;
        return;
      case 'rodded':
        yield* drive(this, event);
        this.acting = 'settingDown';
        return yield* during(inGame ? SECONDS.heap : 0);
      case 'looked':
      case 'passed':
      case 'encircled':
      case 'ended':
        return;
      default:
        return event satisfies never;
    }
  }

  #show(view: BlockView): void {
    this.view = view;
    this.acting = null;
    this.block.bores = { ...view.bores };
    this.block.slide = byHole(() => 0);
    this.block.facing = view.facing;
  }

  #rodGoal(): Pose {
    const { rod, aim, tipped, layout } = this.#controls;
    if (rod !== 'held' || tipped || this.block.tip > 0) {
      return layout.rod;
    }
    const { position } = this.block.inBore(aim ?? 'c2', -ROD_CLEARANCE * (aim ? 1.2 : 5));
    return { position, rotation: this.block.pose(0).rotation.multiply(HELD) };
  }
}
