import type { Refusal } from '@cobijo/domain/shared/refusal';
import { useRef, useState } from 'react';
import { asRefusal } from './failures';

/** Work started by a click: one run at a time, with its refusal kept for the screen to show. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>) {
  const [isRunning, setIsRunning] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  // State would miss a second click that lands before the next render.
  const isTaken = useRef(false);

  function run(...args: Args) {
    if (isTaken.current) return;
    isTaken.current = true;
    setIsRunning(true);
    setRefusal(null);
    work(...args)
      .catch((error: unknown) => setRefusal(asRefusal(error)))
      .finally(() => {
        isTaken.current = false;
        setIsRunning(false);
      });
  }

  return { run, isRunning, refusal, clearRefusal: () => setRefusal(null) };
}
