import { useEffect, useReducer, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Live } from './live/live';

/** Hands the address's code to `follow` once, since a second try would find it used. */
export function useMailedLink<Result>(follow: (code: string) => Promise<Result>) {
  const code = useSearchParams()[0].get('oobCode') ?? '';
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const [answer, setAnswer] = useState<{ key: string; outcome: Live<Result> }>();
  const started = useRef('');
  const key = `${attempt} ${code}`;

  useEffect(() => {
    if (started.current === key) return;
    started.current = key;
    follow(code).then(
      (data) => setAnswer({ key, outcome: { status: 'ready', data } }),
      () => setAnswer({ key, outcome: { status: 'error', retry } }),
    );
  }, [follow, code, key]);

  const outcome: Live<Result> = answer?.key === key ? answer.outcome : { status: 'loading' };
  return { code, outcome };
}
