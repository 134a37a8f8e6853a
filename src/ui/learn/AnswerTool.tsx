import type { ReactElement, ReactNode } from 'react';

/** One of the answers to a question, in the toolbar. */
export function AnswerTool(props: { readonly children: ReactNode; readonly onPress: () => void }): ReactElement {
  return (
    <button type="button" className="tool answer" onClick={props.onPress}>
      {props.children}
    </button>
  );
}
