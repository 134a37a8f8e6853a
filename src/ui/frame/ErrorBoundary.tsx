import { type ReactElement, Suspense } from 'react';
import { FailureBoundary, type FailureBoundaryProps } from '../../scene/table/FailureBoundary.tsx';
import { Pending } from './Loading.tsx';

/** Keeps a part that is still loading, or cannot load, from blanking the page. */
export function ErrorBoundary({ children, onFailure }: FailureBoundaryProps): ReactElement {
  return (
    <FailureBoundary onFailure={onFailure}>
      <Suspense fallback={<Pending />}>{children}</Suspense>
    </FailureBoundary>
  );
}
