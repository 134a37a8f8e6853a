import { Component, type ReactNode } from 'react';

export interface FailureBoundaryProps {
  readonly children: ReactNode;
  readonly onFailure: () => void;
}

/** Shows nothing in place of children that have failed. The scene is a React root of its own, so it needs one too. */
export class FailureBoundary extends Component<FailureBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
