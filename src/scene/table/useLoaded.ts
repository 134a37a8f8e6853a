import { useEffect, useState } from 'react';
import { type TableReport, useTable } from './tableState.ts';

type Trouble = NonNullable<TableReport['trouble']>;

/** Loads something once `wanted`, and reports a failure as the table's trouble. Keep `load` constant. */
export function useLoaded<Loaded>(part: Trouble['part'], load: () => Promise<Loaded>, wanted = true): Loaded | null {
  const [result, setResult] = useState<{ readonly loaded: Loaded } | null>(null);

  useEffect(() => {
    if (!wanted) {
      return undefined;
    }
    let current = true;
    const withdraw = (): void => {
      if (useTable.getState().trouble?.retry === attempt) {
        useTable.setState({ trouble: null });
      }
    };
    const attempt = (): void => {
      withdraw();
      load().then(
        (loaded) => current && setResult({ loaded }),
        () => current && useTable.setState({ trouble: { part, retry: attempt } }),
      );
    };
    attempt();
    return () => {
      current = false;
      withdraw();
    };
  }, [part, load, wanted]);

  return result?.loaded ?? null;
}

/** Shares one successful load between all callers, and forgets a failed one. */
export function once<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | null = null;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = null;
      throw error;
    });
    return loading;
  };
}
