import { Vector3 } from 'three';
import type { Cue } from '../../presenter/cues.ts';
import { undersideOf } from '../../rules/foldalatti/bores.ts';
import { byHole, HOLES, type Hole } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent, Direction } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { Performer } from '../table/cuePlayer.ts';
import type { Pose } from '../table/pose.ts';
import { during, type Script, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { drive, finish, type Pieces, push, ROD_CLEARANCE, turn } from './acts.ts';
import type { Arena } from './arena.ts';
import { BlockBody, type DrawnPeg } from './blockBody.ts';
import { PEG, ROD } from './dimensions.ts';
import { PITCH } from './fall.ts';
import { Hand } from './hand/hand.ts';
import type { HandRules } from './hand/handRules.ts';
import { leanAt } from './hand/lean.ts';
import type { Sight } from './hand/sight.ts';
import { type Layout, WIDE } from './layout.ts';
import { STAYS } from './loosePeg.ts';
import { LoosePegs } from './loosePegs.ts';
import type { Plunge } from './plunge.ts';
import { isCutaway, type Posture, STANDING } from './posture.ts';
import { HELD, RodBody } from './rodBody.ts';
import { closeGaps, isClear, recount, restack, snapLoose, tidy } from './tidying.ts';

/** How the page wants the set to be, whenever no move is being acted. */
export interface SetControls {
  readonly layout: Layout;
  readonly posture: Posture;
  readonly rod: 'resting' | 'offered' | 'held';
  readonly aim: Hole | null;
  readonly arena: Arena;
}

const SECONDS = { heap: 0.7 } as const;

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
  /** Null until the set is offered to a player. */
  hand: Hand | null = null;
  /** The view that was shown last. */
  view: BlockView;
  /** What is being acted. */
  acting: BlockEvent['type'] | 'settingDown' | null = null;
  /** The rod is going through one bore after another. */
  clearing = false;
  /** The quarter turn under way, or the one that was just skipped. */
  turning: Direction | null = null;
  #controls: SetControls = { posture: STANDING, layout: WIDE, arena: [], rod: 'resting', aim: null };
  /** The cue that is being acted needs the block on its stand, even if it has been turned. */
  #needsStand = false;
  #rodLay = true;
  #sight: Sight | null = null;

  constructor(view: BlockView, knock: Knock) {
    this.view = view;
    this.knock = knock;
    this.loose = new LoosePegs(knock);
  }

  get handled(): boolean {
    return Boolean(this.hand?.holds);
  }

  offerTo(sight: Sight, rules: HandRules): void {
    const { block, loose, rod, knock } = this;
    this.#sight = sight;
    this.hand = new Hand({
      block,
      loose,
      rod,
      knock,
      sight,
      rules,
      isActing: () => this.acting !== null,
      isRodBusy: () => this.acting === 'rodded',
      isFreePlay: () => this.view.standing === null,
    });
  }

  breakOff(): void {
    this.hand?.breakOff();
  }

  setControls(controls: SetControls): void {
    const { layout, posture } = controls;
    if (posture.is !== this.#controls.posture.is) {
      this.breakOff();
    }
    const rearranged = layout !== this.#controls.layout;
    this.#controls = controls;
    this.loose.layout = layout;
    this.loose.arena = controls.arena;
    if (rearranged) {
      restack(this.loose);
    }
    if (rearranged && this.#isRodFree()) {
      this.rod.put(this.#rodGoal());
    }
  }

  snap(view: BlockView, skipped: readonly BlockEvent[]): void {
    this.hand?.giveWayTo(skipped)?.end();
    this.#setStays(view, false);
    snapLoose(this.loose, view, skipped);
    this.turning = skipped.findLast((event) => event.type === 'turned')?.direction ?? null;
    this.inHand = null;
    this.#show(view);
    this.block.snap(this.#controls.posture, this.#controls.layout);
    if (this.#isRodFree()) {
      this.rod.put(this.#rodGoal());
    }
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
    const plunge = events.some(movesTheSet) ? (this.hand?.giveWayTo(events) ?? null) : null;
    this.#setStays(view, events.some(isClear));
    this.#needsStand = hidesUnderside || events.some(({ type }) => type === 'ended');
    if (events.some(movesTheSet) || hidesUnderside) {
      this.acting = 'settingDown';
      this.turning = null;
      yield* until(() => block.lift === 0 || (block.raised && block.takesMoves && this.#posture().is === 'inHand'));
    }
    for (const event of events) {
      this.acting = event.type;
      yield* this.#actOut(event, inGame, plunge);
      yield* until(() => block.leaving.length === 0);
    }
    if (inGame) {
      loose.sendOn();
    }
    yield* until(() => !loose.waiting);
    this.#setStays(view, false);
    recount(loose, view);
    this.#show(view);
  }

  advance(seconds: number): boolean {
    const { block, rod } = this;
    const wasUp = !block.onStand;
    const blockMoves = block.advance(seconds, this.#posture(), this.#controls.layout);
    if (wasUp && block.onStand) {
      this.knock(0.7, PITCH.block);
    }
    const handMoves = this.hand?.advance(seconds) ?? false;
    if (this.#isRodFree()) {
      rod.headFor(this.#rodGoal());
    }
    return [rod.advance(seconds), this.#advancePegs(seconds), blockMoves, handMoves].includes(true);
  }

  #advancePegs(seconds: number): boolean {
    const { block, loose, rod, hand } = this;
    const lies = rod.pose === this.#controls.layout.rod;
    for (let along = 0; lies && !this.#rodLay && along < ROD.length; along += PEG.radius) {
      loose.makeRoom(
        new Vector3(0, along, 0).applyQuaternion(rod.pose.rotation).add(rod.pose.position),
        PEG.length * 0.8,
      );
    }
    this.#rodLay = lies;
    const moving = loose.advance(seconds, {
      block: block.open === 0 ? block.pose() : null,
      lyingRod: lies ? rod.pose : null,
      ...(hand?.pushing ?? { heldPeg: null, heldRod: null }),
    });
    return moving || (this.view.standing !== null && this.acting === null && closeGaps(loose));
  }

  /** In free play pegs stay where they land, until Clear. In a game they find their own way home. */
  #setStays({ standing }: BlockView, clearing: boolean): void {
    this.loose.stay = standing ? STAYS.inAGame : STAYS.untilTidied;
    this.loose.stayAfterFall = clearing && !standing ? STAYS.whileClearing : STAYS.untilTidied;
    if (clearing) {
      tidy(this.loose);
    }
  }

  #isRodFree(): boolean {
    return this.acting !== 'rodded' && !this.hand?.hasRod;
  }

  /** The page's posture, as far as the move that is being acted allows it. */
  #posture(): Posture {
    const { posture } = this.#controls;
    if (this.acting === null) {
      return posture;
    }
    if (posture.is === 'inHand') {
      // The page sets an unturned block down too, but a move may get here a frame before that does.
      return this.#needsStand || !this.block.freeTurn.isTurned ? STANDING : posture;
    }
    // Only a whole block can make a quarter turn.
    if (this.acting === 'turned' && isCutaway(posture.is)) {
      return STANDING;
    }
    return posture.is === 'slowPush' ? { is: 'cutaway' } : posture;
  }

  *#actOut(event: BlockEvent, inGame: boolean, plunge: Plunge | null): Script {
    switch (event.type) {
      case 'pushed':
        return yield* push(this, event);
      case 'turned':
        this.turning = event.direction;
        yield* turn(this, event.direction);
        this.turning = null;
        return;
      case 'rodded':
        this.clearing = isClear(event);
        yield* plunge ? finish(this, plunge, () => this.hand?.holds === 'rod') : drive(this, event);
        this.clearing = false;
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
    this.clearing = false;
    this.block.bores = { ...view.bores };
    this.block.slide = byHole(() => 0);
    this.block.facing = view.facing;
  }

  #rodGoal(): Pose {
    const { rod, aim, layout } = this.#controls;
    if (rod !== 'held' || !this.block.takesMoves) {
      return layout.rod;
    }
    const { position } = this.block.inBore(aim ?? 'c2', -ROD_CLEARANCE * (aim ? 1.2 : 5));
    const lean = this.#sight && this.block.onStand ? leanAt(position, this.#sight) : HELD;
    return { position, rotation: this.block.pose(0).rotation.multiply(lean) };
  }
}
