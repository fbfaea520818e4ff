import type { StatementReading } from '@cobijo/domain/billing/bank-statements/read-statement';
import { connectionFailure } from '@/lib/failures';
import type { WorkerRequest } from './statement-worker';

/** Reads a statement off the main thread. Only that worker loads the CSV and xlsx libraries. */
export function readInWorker(
  request: WorkerRequest,
  signal: AbortSignal,
): Promise<StatementReading> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./statement-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<StatementReading>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<StatementReading>) => resolve(data);
    worker.onerror = () => reject(connectionFailure());
    signal.addEventListener('abort', () => reject(new Error('Another file was chosen')));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
