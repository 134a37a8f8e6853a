import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { advisedMove } from '../../match/sessionState.ts';
import { holeAt } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { BlockScene } from '../../scene/foldalatti/BlockScene.tsx';
import { explain } from '../frame/explanation.ts';
import { useSession } from '../sitting.ts';
import { type BlockProps, useHandling } from './handling.ts';
import { isRodOffered, isTipped, nextColour } from './posture.ts';
import { useLit } from './useLit.ts';

/** Hands the scene what may be seen, and what people are doing with the block. */
export function BlockStage({ session }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const state = useSession(session);
  const handling = useHandling();
  const { view, legal, pointing, hint, secret } = state;
  const pointed = parsePush(pointing ?? advisedMove(hint) ?? '');
  const underPointer = handling.aim && holeAt(handling.aim, view.facing);
  const mayPush = !view.standing || legal.some((move) => parsePush(move)?.hole === underPointer);
  const refuseBelow = useMemo(() => (secret ? () => explain(t('block.refusal.below')) : null), [secret, t]);
  const heldOrResting = handling.rodHeld ? 'held' : 'resting';
  return (
    <BlockScene
      feed={session.feed}
      tipped={isTipped(state, handling)}
      xray={handling.xray && !secret}
      posture="standing"
      slowPush={null}
      rod={isRodOffered(state, handling) ? 'offered' : heldOrResting}
      aim={pointed?.hole ?? (mayPush ? underPointer : null)}
      colour={pointed?.colour ?? nextColour(view, handling)}
      lit={useLit(session)}
      onBelowRefused={refuseBelow}
    />
  );
}
