import { COLOURS } from '../../rules/foldalatti/bores.ts';
import type { BlockEvent, FallenPeg } from '../../rules/foldalatti/state.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { FATES, firstFreeSlot, inOrderOfTaking, type LoosePeg, slotTakenBy } from './loosePeg.ts';
import type { LoosePegs } from './loosePegs.ts';

// Bringing the loose pegs into agreement with a view.

function isInHand({ where }: LoosePeg): boolean {
  return where.kind === 'held' || where.kind === 'offered';
}

/** Sends every peg that lies about to its pile. */
export function tidy(loose: LoosePegs): void {
  for (const peg of loose.lying) {
    loose.sendHome(peg);
  }
}

/** Puts every peg that no hand holds into its pile at once. */
export function restack(loose: LoosePegs): void {
  const pegs = loose.all.filter((peg) => !isInHand(peg));
  for (const peg of pegs) {
    loose.put(peg, { kind: 'held' });
  }
  for (const peg of pegs) {
    loose.sendHome(peg, true);
  }
}

/** Once all of a pile's pegs stand in it, its last ones fill its gaps. Says whether any set off. */
export function closeGaps(loose: LoosePegs): boolean {
  const piles = FATES.flatMap((fate) => COLOURS.map((colour) => loose.pile(fate, colour)));
  const gapped = piles.filter(
    (pile) => firstFreeSlot(pile) < pile.length && pile.every(({ where }) => where.kind === 'piled'),
  );
  const beyond = gapped.flatMap((pile) => pile.filter((peg) => (slotTakenBy(peg) ?? 0) >= pile.length));
  for (const peg of beyond) {
    loose.sendHome(peg);
  }
  return beyond.length > 0;
}

/** Gives each pile the number of pegs that the view says. Those that one pile has to spare fly to another. */
export function recount(loose: LoosePegs, view: BlockView): void {
  for (const colour of COLOURS) {
    const spare = FATES.flatMap((fate) => {
      const pile = inOrderOfTaking(loose.pile(fate, colour));
      // An offered peg's move is still to come.
      const pegs = [...pile.filter((peg) => !isInHand(peg)), ...pile.filter(isInHand)];
      return pegs.slice(0, Math.max(0, pile.length - view[fate][colour]));
    });
    for (const fate of FATES) {
      while (loose.pile(fate, colour).length < view[fate][colour]) {
        const peg = spare.shift();
        loose.sendHome(peg ? Object.assign(peg, { fate }) : loose.add({ colour, fate }), !peg);
      }
    }
    for (const peg of spare) {
      loose.put(peg, { kind: 'gone' });
    }
  }
}

/** Free play's Clear, which is the rod through every hole. */
export function isClear(event: BlockEvent): boolean {
  return event.type === 'rodded' && event.bores.length > 1;
}

function skip(loose: LoosePegs, event: BlockEvent, view: BlockView): void {
  const isMissing = ({ colour }: FallenPeg): boolean => loose.pile('hand', colour).length < view.hand[colour];
  if (event.type === 'pushed') {
    loose.take(event.colour);
    if (event.fallen) {
      loose.drop(event.fallen);
    }
  } else if (isClear(event)) {
    restack(loose);
  } else if (event.type === 'rodded') {
    for (const peg of event.bores.flatMap(({ pegs }) => pegs.toReversed())) {
      // A hand on the rod may have pushed some out already.
      if (isMissing(peg)) {
        loose.drop(peg);
      }
    }
  }
}

/**
 * Shows a view at once. Free play keeps its pegs where they lie through moves that were only skipped. Otherwise all
 * stand in their piles, but for the peg that free play's latest push dropped.
 */
export function snapLoose(loose: LoosePegs, view: BlockView, skipped: readonly BlockEvent[]): void {
  const free = view.standing === null;
  const keeps = free && skipped.length > 0;
  const fallen = free && !keeps ? view.latestPush?.fallen : null;
  for (const event of keeps ? skipped : []) {
    skip(loose, event, view);
  }
  for (const peg of loose.all.filter(({ where }) => where.kind === 'offered')) {
    loose.put(peg, { kind: 'gone' });
  }
  recount(loose, view);
  if (!keeps) {
    restack(loose);
  }
  if (fallen) {
    loose.take(fallen.colour);
    loose.drop(fallen);
  }
}
