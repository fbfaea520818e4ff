import { MAX_STATEMENT_BYTES, TOO_LARGE } from '@cobijo/domain/billing/bank-statements/limits';
import type { DayOrder } from '@cobijo/domain/shared/tables/read-bank-day';
import type {
  ReadingOptions,
  StatementReading,
} from '@cobijo/domain/billing/bank-statements/read-statement';
import { useEffect, useRef, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { errorMessage } from '@/ui/error-message';
import { matchLines, type Entry } from './entries';
import { readInWorker } from './read/read-in-worker';

type Read = Extract<StatementReading, { status: 'read' }>;

export type Step =
  | Exclude<StatementReading, Read>
  | { status: 'empty' | 'reading' }
  | { status: 'matching'; progress: number }
  | { status: 'failed'; message: string }
  | (Omit<Read, 'status'> & { status: 'matched'; entries: Entry[] });

async function preview(
  file: File,
  dates: Omit<ReadingOptions, 'layouts'>,
  signal: AbortSignal,
  show: (step: Step) => void,
): Promise<Step> {
  if (file.size > MAX_STATEMENT_BYTES) return { status: 'refused', message: TOO_LARGE };
  const layouts = await callOperation('listStatementLayouts', {});
  const reading = await readInWorker(
    { file, options: { layouts, ...dates, withDebits: true } },
    signal,
  );
  if (reading.status !== 'read') return reading;
  const onProgress = (progress: number) => show({ status: 'matching', progress });
  onProgress(0);
  const lines = reading.statement.credits.map((line, index) => ({ ...line, index }));
  return {
    ...reading,
    status: 'matched',
    entries: await matchLines(lines, { signal, onProgress }),
  };
}

/** Takes a file as far as its preview. Choosing another, or leaving, drops the work under way. */
export function useStatement() {
  const [source, setSource] = useState<{ file: File | null; dayOrder?: DayOrder }>({ file: null });
  const [step, setStep] = useState<Step>({ status: 'empty' });
  const today = useToday();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  function open(file: File | null, dayOrder?: DayOrder) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (next: Step) => {
      if (!signal.aborted) setStep(next);
    };
    setSource({ file, dayOrder });
    show({ status: file ? 'reading' : 'empty' });
    if (!file) return;
    preview(file, { dayOrder, today }, signal, show).then(show, (error: unknown) =>
      show({ status: 'failed', message: errorMessage(error) }),
    );
  }

  return { file: source.file, step, open, reopen: () => open(source.file, source.dayOrder) };
}
