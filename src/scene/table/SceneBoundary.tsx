import { Component, type ReactNode } from 'react';

interface SceneBoundaryProps {
  readonly children: ReactNode;
  readonly onFailure: () => void;
}

/** The scene is a React root of its own, so the page's boundaries never hear of its errors. */
export class SceneBoundary extends Component<SceneBoundaryProps, { failed: boolean }> {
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
