import { wallClockAt } from '@cobijo/domain/shared/calendar/days';
import type { Verification } from '@cobijo/domain/cover/verification/verification';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { sendOperation } from '@/lib/send-operation';
import { useAction } from '@/lib/use-action';

/** Someone copying the details into another window must not use up the counter's rate limit. */
const FRESH_MS = 15_000;
/** A browser can say that it is online a moment before a request gets through. */
const SECOND_TRY_MS = 3000;

export interface Answer {
  /** Null for a code that is nobody's. */
  verification: Verification | null;
  /** `HH:MM` in Buenos Aires. */
  time: string;
}

/** Asks about a code on arrival, on coming back to the tab and on reconnecting. */
export function useVerification(code: string) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const answeredAt = useRef(0);
  const { run, isRunning, refusal } = useAction(async () => {
    try {
      const verification = await sendOperation('verifyCover', { code });
      answeredAt.current = Date.now();
      setAnswer({ verification, time: wallClockAt(new Date()).time });
    } catch (error) {
      // An earlier verdict may no longer be true.
      answeredAt.current = 0;
      setAnswer(null);
      throw error;
    }
  });

  const askIfStale = useEffectEvent(() => {
    if (Date.now() - answeredAt.current >= FRESH_MS) run();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onReturn = () => {
      if (!document.hidden) askIfStale();
    };
    let secondTry: number | undefined;
    const onReconnect = () => {
      onReturn();
      window.clearTimeout(secondTry);
      secondTry = window.setTimeout(onReturn, SECOND_TRY_MS);
    };
    askIfStale();
    window.addEventListener('focus', onReturn, { signal });
    window.addEventListener('online', onReconnect, { signal });
    document.addEventListener('visibilitychange', onReturn, { signal });
    return () => {
      listening.abort();
      window.clearTimeout(secondTry);
    };
  }, []);

  return { answer, refusal, isAsking: isRunning, ask: () => run() };
}
