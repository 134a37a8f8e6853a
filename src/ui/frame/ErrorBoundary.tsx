import { Component, type ReactNode, Suspense } from 'react';
import { Pending } from './Loading.tsx';

interface ErrorBoundaryProps {
  readonly children: ReactNode;
  readonly onFailure: () => void;
}

/** Keeps a part that is still loading, or cannot load, from blanking the page. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.failed ? null : <Suspense fallback={<Pending />}>{this.props.children}</Suspense>;
  }
}
