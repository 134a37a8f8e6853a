import { between } from '../table/pose.ts';
import { during, ease, type Script } from '../table/script.ts';
import type { Knock } from '../table/sounds.ts';
import { laidPose, STEP } from './diceThrow.ts';
import { liesInTray } from './flickedThrow.ts';
import { carryDice, type DiceOwner } from './heldDice.ts';
import { impactsOf, poseAlong, type Recording } from './recording.ts';

const SECONDS = { pickUp: 0.07, tumble: 0.41, read: 0.3 } as const;
const DIE_PITCH = 760;

function* tumble(owner: DiceOwner, recordings: readonly Recording[], seconds: number, knock: Knock): Script {
  let impacts = recordings.flatMap(impactsOf);
  yield* during(seconds, (progress) => {
    owner.dice = recordings.map((recording) => poseAlong(recording, progress));
    for (const { strength } of impacts.filter(({ share }) => share <= progress)) {
      knock(strength, DIE_PITCH);
    }
    impacts = impacts.filter(({ share }) => share > progress);
  });
}

export function* rollInTray(owner: DiceOwner, recordings: readonly Recording[], knock: Knock): Script {
  const lying = owner.dice;
  yield* during(SECONDS.pickUp, (progress) => {
    owner.dice = recordings.map((recording, die) => {
      const inHand = poseAlong(recording, 0);
      return between(lying[die] ?? inHand, inHand, ease(progress));
    });
  });
  yield* tumble(owner, recordings, SECONDS.tumble, knock);
}

/** Dice that end outside the tray lie there for a moment, and are then brought back, so that they hide no pawn. */
export function* rollFlicked(
  owner: DiceOwner,
  recordings: readonly Recording[],
  values: readonly number[],
  knock: Knock,
): Script {
  yield* tumble(owner, recordings, (recordings[0]?.length ?? 0) * STEP, knock);
  if (!owner.dice.every(liesInTray)) {
    yield* during(SECONDS.read);
    yield* carryDice(
      owner,
      values.map((value, die) => laidPose(value, die, values.length)),
    );
    knock(0.4, DIE_PITCH);
  }
}
