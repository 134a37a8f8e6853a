import type { ReactElement } from 'react';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { LudoScene } from '../../scene/ludo/LudoScene.tsx';
import type { SessionProps } from '../face.ts';
import { useMarks } from './choosing.ts';

export function Scene({ session }: SessionProps<LudoTypes>): ReactElement {
  return <LudoScene feed={session.feed} marks={useMarks(session)} />;
}
