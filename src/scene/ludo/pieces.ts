import type { Vector3 } from 'three';
import type { Cue } from '../../presenter/cues.ts';
import { type Seat, SIX, YARD } from '../../rules/ludo/board.ts';
import type { LudoEvent, PawnMove } from '../../rules/ludo/state.ts';
import { getsHome } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Performer } from '../table/cuePlayer.ts';
import type { Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import { type Script, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { rollFlicked, rollInTray } from './diceScripts.ts';
import { laidPose, throwDice } from './diceThrow.ts';
import { UP } from './dieFaces.ts';
import { flickDice, liesInTray } from './flickedThrow.ts';
import { Hand } from './hand.ts';
import { HeldDice } from './heldDice.ts';
import { HeldPawn } from './heldPawn.ts';
import { knockOver } from './knockOver.ts';
import { layoutOf } from './layouts.ts';
import { leap } from './leap.ts';
import { cheer, type Figure, footfalls, sendHome, setDown, shuffle, walk } from './pawnScripts.ts';
import { onBoard, standing } from './placing.ts';
import { type RestingPawn, restingPawns, slotOf } from './restingPawns.ts';
import { countOut, leapAndReturn } from './startAndEnd.ts';

/** A person's pawn on its way, and how many of its squares it has counted. */
export interface Counting {
  readonly move: PawnMove;
  readonly squares: number;
}

/** Where every pawn and die is, frame by frame. It draws nothing, so that tests can run it. */
export class Pieces implements Performer<LudoView, LudoEvent> {
  /** The latest position that has been shown in full. */
  view: LudoView;
  /** By slot. */
  readonly pawns = new Map<number, Figure>();
  /** In the tray's frame. */
  dice: Pose[] = [];
  rapier: Rapier | null = null;
  readonly hand = new Hand();
  /** The colour that the drawing of the lot has got to. */
  counted: Seat | null = null;
  /** It stays after the walk, until another pawn moves. */
  counting: Counting | null = null;
  #acting = false;
  #values: readonly number[] = [];
  /** What goes on beside the cues: the next player need not wait for a captured pawn to get back. */
  #asides: Script[] = [];
  readonly #knock: Knock;
  readonly #random: () => number;

  constructor(view: LudoView, knock: Knock, random: () => number) {
    this.view = view;
    this.#knock = knock;
    this.#random = random;
  }

  /** Whether every piece is where the view has it, or in the hand. */
  get atRest(): boolean {
    return !this.#acting && this.#asides.length === 0;
  }

  breakOff(): void {
    if (this.hand.held) {
      this.hand.putBack();
    }
  }

  snap(view: LudoView): void {
    this.hand.empty();
    this.#acting = false;
    this.view = view;
    this.#asides = [];
    this.counted = null;
    this.counting = null;
    this.pawns.clear();
    for (const resting of restingPawns(view)) {
      this.pawns.set(slotOf(resting), { colour: resting.colour, pose: standing(resting.point), scale: resting.scale });
    }
    const values = Array.from({ length: view.diceCount }, (_, die) => view.dice[die]?.value ?? SIX);
    if (values.join() !== this.#values.join() || !this.dice.every(liesInTray)) {
      this.#values = values;
      this.dice = values.map((value, die) => laidPose(value, die, values.length));
    }
  }

  *act(cue: Cue<LudoView, LudoEvent>): Script {
    const { events, view } = cue;
    this.#acting = true;
    for (const event of events) {
      yield* this.#actOut(event, cue);
    }
    if (events.length === 0) {
      this.snap(view);
    }
    this.#acting = false;
    this.view = view;
  }

  drawLot(): void {
    this.#asides.push(countOut(this, this.#knock));
  }

  advance(seconds: number): boolean {
    this.#asides = this.#asides.filter((aside) => !aside.next(seconds).done);
    return this.hand.advance(seconds) || this.#asides.length > 0;
  }

  *#actOut(event: LudoEvent, { view: after, by }: Cue<LudoView, LudoEvent>): Script {
    switch (event.type) {
      case 'rolled':
        return yield* this.#roll(event.dice);
      case 'moved':
        return yield* this.#move(event, after, by === 'person');
      case 'finished':
        return yield* this.#celebrate(event.colour, after);
      case 'passed':
      case 'extraRoll':
      case 'ended':
        return;
    }
  }

  /** A colour that is home hops. When that ends the game, the winners leap. */
  *#celebrate(finished: Seat, { result, options }: LudoView): Script {
    yield* until(() => this.#asides.length === 0);
    const cheering = result?.slice(0, options.teams ? 2 : 1) ?? [finished];
    const pawns = [...this.pawns.values()];
    const own = pawns.filter(({ colour }) => cheering.includes(colour));
    if (!result || !this.rapier) {
      this.#asides.push(cheer(own));
      return;
    }
    const others = pawns.filter((pawn) => !own.includes(pawn));
    const leaps = leap(this.rapier, own, others, this.#random);
    this.#asides.push(...own.map((pawn, index) => leapAndReturn(pawn, leaps[index] ?? [pawn.pose], this.#knock)));
  }

  *#roll(values: readonly number[]): Script {
    const offer = this.hand.handOver((held) => held instanceof HeldDice);
    const pawns = [...this.pawns.values()].map(({ pose }) => pose.position);
    this.#values = values;
    if (this.rapier && offer?.held instanceof HeldDice) {
      const flick = { dice: this.dice, velocity: offer.velocity, felt: offer.held.felt, pawns };
      yield* rollFlicked(this, flickDice(this.rapier, values, flick, this.#random), values, this.#knock);
    } else {
      yield* rollInTray(this, throwDice(this.rapier, values, this.#random), this.#knock);
    }
  }

  /** Whether this pawn was carried to its landing by hand. It may have been the twin of the one that the rules move. */
  #takeOver(move: PawnMove): boolean {
    const held = this.hand.handOver((thing) => thing instanceof HeldPawn && thing.over[0]?.move === move.move)?.held;
    const meant = this.pawns.get(slotOf(move));
    const [slot] = [...this.pawns].find(([, figure]) => held instanceof HeldPawn && figure === held.figure) ?? [];
    if (!(held instanceof HeldPawn) || !meant || slot === undefined) {
      return false;
    }
    this.pawns.set(slot, meant).set(slotOf(move), held.figure);
    return true;
  }

  *#move(move: PawnMove, after: LudoView, isCounted: boolean): Script {
    const carried = this.#takeOver(move);
    yield* until(() => this.#asides.length === 0);
    const allResting = restingPawns(after);
    const goal = allResting.find((resting) => slotOf(resting) === slotOf(move));
    const figure = this.pawns.get(slotOf(move));
    if (!goal || !figure) {
      return;
    }
    const layout = layoutOf(after.options);
    const others = allResting.filter((resting) => resting !== goal);
    const arrives = getsHome(layout.track, move);
    const count = (squares: number): void => {
      this.counting = isCounted && move.kind !== 'enter' && squares > 0 ? { move, squares } : null;
    };
    count(0);
    yield* (carried ? setDown : walk)(figure, {
      move,
      steps: footfalls(
        layout,
        move,
        goal,
        restingPawns(this.view).filter((resting) => slotOf(resting) !== slotOf(move)),
      ),
      scale: layout.scale,
      finalScale: goal.scale,
      pace: isCounted || arrives || move.captures.length > 0 ? 'followed' : 'brisk',
      knock: this.#knock,
      onCount: count,
      onArriving: (direction) => this.#makeWay(move, others, direction),
    });
    count(move.path.length);
    if (arrives && !after.finished.includes(move.colour)) {
      this.#asides.push(cheer([figure]));
    }
  }

  #makeWay({ captures }: PawnMove, others: readonly RestingPawn[], direction: Vector3): void {
    const bystanders = others.filter(({ place }) => place !== YARD).map(({ point }) => onBoard(point));
    for (const resting of others) {
      const figure = this.pawns.get(slotOf(resting));
      const victim = captures.findIndex((capture) => slotOf(capture) === slotOf(resting));
      if (figure && victim >= 0) {
        // It glances off to one side, and a second victim to the other.
        const away = direction.clone().applyAxisAngle(UP, (victim % 2 === 0 ? 1 : -1) * (0.3 + 0.4 * this.#random()));
        const fall = knockOver(this.rapier, figure.pose.position, away, bystanders, figure.scale);
        this.#asides.push(sendHome(figure, fall, resting, this.#knock));
      } else if (figure && figure.pose.position.distanceTo(onBoard(resting.point)) > 1e-6) {
        this.#asides.push(shuffle(figure, resting));
      }
    }
  }
}
