import type { Month } from '@cobijo/domain/shared/calendar/days';
import type { UploadOutcome } from '@cobijo/domain/insurer/insurer-certificates/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { useSyncExternalStore } from 'react';
import { callOperation } from '@/lib/call-operation';
import { asRefusal } from '@/lib/failures';
import { checkFile } from '@/lib/files/check-file';
import { uploadFile } from '@/lib/files/upload-file';
import { toast } from '@/ui/toast';

const AT_A_TIME = 4;
const SERVER_FAILURE = 'Fallo en el servidor, inténtelo de nuevo';

type Progress =
  | { status: 'queued' | 'sending' | UploadOutcome['outcome'] }
  | { status: 'failed'; cause: string };

export type BatchFile = { key: number; file: File } & Progress;

export interface Batch {
  id: string;
  uid: string;
  month: Month;
  mayReplace: boolean;
  items: BatchFile[];
}

// Outside React, so that an upload carries on, and keeps its failures, while the admin is elsewhere.
let batch: Batch | null = null;
const listeners = new Set<() => void>();

export const isPending = ({ status }: BatchFile) => status === 'queued' || status === 'sending';
const warnOfLeaving = (event: Event) => event.preventDefault();

function publish(next: Batch | null) {
  batch = next;
  if (next?.items.some(isPending)) window.addEventListener('beforeunload', warnOfLeaving);
  else window.removeEventListener('beforeunload', warnOfLeaving);
  listeners.forEach((listener) => listener());
}

function mark(applies: (item: BatchFile) => boolean, progress: Progress) {
  if (!batch) return;
  const items = batch.items.map((item) =>
    applies(item) ? { key: item.key, file: item.file, ...progress } : item,
  );
  publish({ ...batch, items });
}

async function send({ id: batchId, uid, month, mayReplace }: Batch, file: File): Promise<Progress> {
  try {
    const checked = await checkFile('insurerCertificate', file);
    if (!checked.ok) throw new Refusal('invalid', checked.error);
    const uploadId = await uploadFile(uid, checked.value, () => undefined);
    const input = { uploadId, fileName: file.name, month, batchId, mayReplace };
    const { outcome } = await callOperation('uploadCertificate', input).catch((error: unknown) => {
      const isServers = navigator.onLine && asRefusal(error).code === 'unavailable';
      throw isServers ? new Refusal('unavailable', SERVER_FAILURE) : error;
    });
    return { status: outcome };
  } catch (error) {
    return { status: 'failed', cause: asRefusal(error).message };
  }
}

function announceEnd({ items }: Batch) {
  if (items.some(isPending)) return;
  if (items.some(({ status }) => status === 'failed'))
    toast('No se pudo subir los certificados', 'danger');
  else toast('Certificados subidos exitosamente', 'success');
}

/** Starts queued files while there is room, and again as each one ends. */
function advance() {
  if (!batch) return;
  const current = batch;
  const sending = current.items.filter(({ status }) => status === 'sending').length;
  const next = current.items.filter(({ status }) => status === 'queued');
  for (const { key, file } of next.slice(0, AT_A_TIME - sending)) {
    const isThis = (item: BatchFile) => item.key === key;
    mark(isThis, { status: 'sending' });
    void send(current, file).then((progress) => {
      if (batch?.id !== current.id) return;
      mark(isThis, progress);
      advance();
      announceEnd(batch);
    });
  }
}

export function startBatch(options: Omit<Batch, 'id' | 'items'>, files: File[]) {
  const items = files.map((file, key): BatchFile => ({ key, file, status: 'queued' }));
  publish({ ...options, id: crypto.randomUUID(), items });
  advance();
}

/** Sends one failed file again, or all of them. */
export function retryFailed(key?: number) {
  mark((item) => item.status === 'failed' && (key ?? item.key) === item.key, { status: 'queued' });
  advance();
}

/** The files on their way finish. The rest can be retried. */
export const stopBatch = () =>
  mark(({ status }) => status === 'queued', { status: 'failed', cause: 'Se detuvo la subida.' });

export const clearBatch = () => publish(null);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useBatch(uid: string): Batch | null {
  const current = useSyncExternalStore(subscribe, () => batch);
  return current?.uid === uid ? current : null;
}
