import i18next from 'i18next';
import { Component, Fragment, type ReactNode } from 'react';
import { reloadKeepingGame } from '../sharing/sharing.ts';

/** A second error within this time shows that drawing afresh does not help. */
const SOON_MS = 5000;

interface RecoveryProps {
  readonly children: ReactNode;
  /** Puts away what may have caused the error, such as an open dialog. */
  readonly onError: () => void;
}

interface RecoveryState {
  readonly attempt: number;
  readonly failed: boolean;
}

/** The last resort after a rendering error: it draws the page afresh, and failing that says what happened. */
export class Recovery extends Component<RecoveryProps, RecoveryState> {
  override state: RecoveryState = { attempt: 0, failed: false };
  #failedAt = Number.NEGATIVE_INFINITY;

  static getDerivedStateFromError(): Partial<RecoveryState> {
    return { failed: true };
  }

  override componentDidCatch(): void {
    if (performance.now() - this.#failedAt > SOON_MS) {
      this.#failedAt = performance.now();
      this.props.onError();
      this.setState(({ attempt }) => ({ attempt: attempt + 1, failed: false }));
    }
  }

  override render(): ReactNode {
    if (!this.state.failed) {
      return <Fragment key={this.state.attempt}>{this.props.children}</Fragment>;
    }
    return (
      <main className="broken">
        <h1>{i18next.t('page.broken.title')}</h1>
        <p role="alert">{i18next.t('page.broken.text')}</p>
        <button type="button" className="button primary" onClick={reloadKeepingGame}>
          {i18next.t('page.retry')}
        </button>
      </main>
    );
  }
}
