import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FormField } from '@cobijo/domain/shared/files/form-field';
import { reject, type Reading } from '@cobijo/domain/shared/reading';

const HEAP_LIMITS = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8 };
const MAX_SECONDS = 20;

interface Answers {
  /** Whether a field is filled in, or something was added on top of a page, such as ink. */
  hasMarks: boolean;
  text: string;
  /** The text, with what was typed into fields and notes. */
  written: { text: string; fields: { name: string; value: string }[] };
  /** The text, and each visible answer with its place on the page. */
  textAndFields: { text: string; fields: FormField[] };
  /** How many instructions draw the pages themselves, without their fields. */
  drawingSteps: number;
}

/** `too-complex` is a file that took more memory or time than it is given. */
export type PdfProblem = 'locked' | 'damaged' | 'too-long' | 'too-complex';

let reader: Worker | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

async function startReader(): Promise<Worker> {
  const thread = new Worker(new URL('reader-thread.js', import.meta.url), {
    execArgv: [],
    resourceLimits: HEAP_LIMITS,
  });
  // A reader that cannot start throws here, since that is our fault and not the file's.
  await once(thread, 'message');
  // Running out of memory is an error and then an exit, and the exit is what `ask` hears.
  thread.on('error', () => undefined);
  thread.once('exit', () => (reader = undefined));
  thread.unref();
  return thread;
}

async function ask<Answer>(request: object): Promise<Reading<Answer, PdfProblem>> {
  const thread = (reader ??= await startReader());
  return new Promise((resolve) => {
    const deadline = setTimeout(() => void thread.terminate(), MAX_SECONDS * 1000);
    const giveUp = () => finish(reject('too-complex'));
    function finish(reading: Reading<Answer, PdfProblem>) {
      clearTimeout(deadline);
      thread.off('message', finish).off('exit', giveUp);
      resolve(reading);
    }
    thread.on('message', finish).on('exit', giveUp).postMessage(request);
  });
}

/**
 * Answers one question about a PDF that someone sent us. Files are read one at a time, in a thread
 * with limited memory and time, so a small file that inflates ends that thread and nothing else.
 */
export function readPdf<Question extends keyof Answers>(
  bytes: Uint8Array,
  question: Question,
  maxPages: number,
): Promise<Reading<Answers[Question], PdfProblem>> {
  // A copy, because a Buffer may be a window on a larger one, which would be sent whole.
  const turn = lastTurn.then(() =>
    ask<Answers[Question]>({ bytes: new Uint8Array(bytes), question, maxPages }),
  );
  lastTurn = turn.catch(() => undefined);
  return turn;
}
