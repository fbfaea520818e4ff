import type { OperationInput } from '@cobijo/domain/registry/operations';
import { useEffect, useRef, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { toast } from '@/ui/toast';

export type MoveOrder = OperationInput<'movePortfolio'>;

/** Repeats the call until no client remains. Pausing, or leaving the page, stops after the one under way. */
export function usePortfolioMove() {
  const [remaining, setRemaining] = useState<number | null>(null);
  const isWanted = useRef(false);
  function pause() {
    isWanted.current = false;
  }
  useEffect(() => pause, []);

  /** Says whether any client is left. */
  async function step(order: MoveOrder) {
    const left = (await callOperation('movePortfolio', order)).remaining;
    setRemaining(left);
    if (left === 0) toast('Cartera traspasada', 'success');
    return left > 0;
  }

  async function keepMoving(order: MoveOrder): Promise<void> {
    if (isWanted.current && (await step(order))) await keepMoving(order);
  }

  const { run, isRunning, refusal } = useAction((order: MoveOrder) => {
    isWanted.current = true;
    return keepMoving(order);
  });

  /** Waits for the first call alone, so that a refusal shows in the form. */
  async function start(order: MoveOrder) {
    if (await step(order)) run(order);
  }

  return { start, resume: run, pause, isRunning, refusal, remaining };
}
