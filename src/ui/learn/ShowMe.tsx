import type { ReactElement } from 'react';
import type { Topic } from '../../lessons/topics.ts';

export function ShowMe(_props: { readonly topic: Topic }): ReactElement | null {
  return null;
}
