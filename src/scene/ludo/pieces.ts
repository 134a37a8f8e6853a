import type { Vector3 } from 'three';
import type { Cue } from '../../presenter/cues.ts';
import { SIX, YARD } from '../../rules/ludo/board.ts';
import type { LudoEvent, PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Performer } from '../table/cuePlayer.ts';
import { between, type Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import { during, ease, type Script, until } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { laidPose, throwDice } from './diceThrow.ts';
import { UP } from './dieFaces.ts';
import { knockOver } from './knockOver.ts';
import { cheer, type Figure, footfalls, sendHome, shuffle, walk } from './pawnScripts.ts';
import { onBoard, standing } from './placing.ts';
import { impactsOf, poseAlong } from './recording.ts';
import { type Stand, slotOf, standsOf } from './stands.ts';

const THROW_SECONDS = { pickUp: 0.13, tumble: 0.74 } as const;
const DIE_PITCH = 760;

/** Where every pawn and die is, frame by frame. It draws nothing, so that tests can run it. */
export class Pieces implements Performer<LudoView, LudoEvent> {
  /** The latest position that has been shown in full. */
  view: LudoView;
  /** By slot. */
  readonly pawns = new Map<number, Figure>();
  /** In the tray's frame. */
  dice: Pose[] = [];
  rapier: Rapier | null = null;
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

  snap(view: LudoView): void {
    this.view = view;
    this.#asides = [];
    this.pawns.clear();
    for (const stand of standsOf(view.pawns)) {
      this.pawns.set(slotOf(stand), { colour: stand.colour, pose: standing(stand.point), scale: stand.scale });
    }
    const values = Array.from({ length: view.diceCount }, (_, die) => view.dice[die]?.value ?? SIX);
    if (values.join() !== this.#values.join()) {
      this.#values = values;
      this.dice = values.map((value, die) => laidPose(value, die, values.length));
    }
  }

  *act({ events, view }: Cue<LudoView, LudoEvent>): Script {
    for (const event of events) {
      yield* this.#actOut(event, view);
    }
    if (events.length === 0) {
      this.snap(view);
    }
    this.view = view;
  }

  advance(seconds: number): boolean {
    this.#asides = this.#asides.filter((aside) => !aside.next(seconds).done);
    return this.#asides.length > 0;
  }

  *#actOut(event: LudoEvent, after: LudoView): Script {
    switch (event.type) {
      case 'rolled':
        return yield* this.#roll(event.dice);
      case 'moved':
        return yield* this.#move(event, after);
      case 'finished': {
        const colours = after.options.teams && after.result ? after.result : [event.colour];
        this.#asides.push(cheer([...this.pawns.values()].filter(({ colour }) => colours.includes(colour))));
        return;
      }
      case 'passed':
      case 'extraRoll':
      case 'ended':
        return;
    }
  }

  *#roll(values: readonly number[]): Script {
    const recordings = throwDice(this.rapier, values, this.#random);
    const lying = this.dice;
    this.#values = values;
    yield* during(THROW_SECONDS.pickUp, (progress) => {
      this.dice = recordings.map((recording, die) => {
        const inHand = poseAlong(recording, 0);
        return between(lying[die] ?? inHand, inHand, ease(progress));
      });
    });
    let impacts = recordings.flatMap(impactsOf);
    yield* during(THROW_SECONDS.tumble, (progress) => {
      this.dice = recordings.map((recording) => poseAlong(recording, progress));
      for (const { strength } of impacts.filter(({ share }) => share <= progress)) {
        this.#knock(strength, DIE_PITCH);
      }
      impacts = impacts.filter(({ share }) => share > progress);
    });
  }

  *#move(move: PawnMove, after: LudoView): Script {
    yield* until(() => this.#asides.length === 0);
    const stands = standsOf(after.pawns);
    const goal = stands.find((stand) => slotOf(stand) === slotOf(move));
    const figure = this.pawns.get(slotOf(move));
    if (!goal || !figure) {
      return;
    }
    const others = stands.filter((stand) => stand !== goal);
    yield* walk(figure, {
      move,
      steps: footfalls(
        move,
        goal,
        standsOf(this.view.pawns).filter((stand) => slotOf(stand) !== slotOf(move)),
      ),
      finalScale: goal.scale,
      knock: this.#knock,
      onArriving: (direction) => this.#makeWay(move, others, direction),
    });
  }

  #makeWay({ captures }: PawnMove, others: readonly Stand[], direction: Vector3): void {
    const bystanders = others.filter(({ place }) => place !== YARD).map(({ point }) => onBoard(point));
    for (const stand of others) {
      const figure = this.pawns.get(slotOf(stand));
      const victim = captures.findIndex((capture) => slotOf(capture) === slotOf(stand));
      if (figure && victim >= 0) {
        // It glances off to one side, and a second victim to the other.
        const away = direction.clone().applyAxisAngle(UP, (victim % 2 === 0 ? 1 : -1) * (0.3 + 0.4 * this.#random()));
        const fall = knockOver(this.rapier, figure.pose.position, away, bystanders);
        this.#asides.push(sendHome(figure, fall, stand, this.#knock));
      } else if (figure && figure.pose.position.distanceTo(onBoard(stand.point)) > 1e-6) {
        this.#asides.push(shuffle(figure, stand));
      }
    }
  }
}
