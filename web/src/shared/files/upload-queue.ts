// Files on their way to an operation. The queue lives outside any screen, so it carries on while
// its user moves around the app, and a failure is still there when they come back.
import type { UploadKind } from '@cobijo/domain/shared/files/uploads';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { useSyncExternalStore } from 'react';
import { actingFor, callFor } from '@/lib/acting-for';
import { asRefusal, connectionFailure } from '@/lib/failures';
import type { CheckedFile } from '@/lib/files/check-file';
import { prepareFile } from '@/lib/files/prepare-file';
import { uploadFile } from '@/lib/files/upload-file';
import { privateDrafts } from '@/lib/memory-drafts';
import { toast } from '@/ui/toast';

const DRAFT = 'uploads';
const MAX_NAME_LENGTH = 255;

export interface Destination {
  uid: string;
  kind: UploadKind;
  /** What the files are added to, such as one claim. */
  record: string;
  /** Tells apart the uploaders of one record. */
  group?: string;
  /** Hands an upload to its operation. After a lost answer it gets the same id again. */
  send: (uploadId: string, fileName: string) => Promise<unknown>;
}

export interface QueuedFile extends Destination {
  id: string;
  /** Whom it is for, since a carer may open someone else before its turn comes. */
  holderId?: string;
  file: File;
  stage: 'waiting' | 'preparing' | 'sending' | 'failed' | 'refused';
  progress: number;
  error?: string;
  checked?: CheckedFile;
  uploadId?: string;
}

const NONE: QueuedFile[] = [];
const listeners = new Set<() => void>();
let isWorking = false;

const queued = () => (privateDrafts.read(DRAFT) as QueuedFile[] | undefined) ?? NONE;

function publish(files: QueuedFile[]) {
  if (files.length > 0) privateDrafts.keep(DRAFT, files);
  else privateDrafts.drop(DRAFT);
  for (const listener of listeners) listener();
}

const update = (id: string, fields: Partial<QueuedFile>) =>
  publish(queued().map((each) => (each.id === id ? { ...each, ...fields } : each)));

export const removeFile = (id: string) => publish(queued().filter((each) => each.id !== id));

async function deliver({ id, uid, holderId, kind, file, send, ...done }: QueuedFile) {
  // A browser may remember that a library failed to load, and never ask for it again.
  if (!navigator.onLine) throw connectionFailure();
  let { checked, uploadId } = done;
  if (!checked) {
    update(id, { stage: 'preparing' });
    const reading = await prepareFile(kind, file);
    if (!reading.ok) throw new Refusal('invalid', reading.error);
    checked = reading.value;
  }
  update(id, { stage: 'sending', checked, progress: uploadId ? 1 : 0 });
  uploadId ??= await uploadFile(uid, checked, (progress) => update(id, { progress }));
  update(id, { uploadId });
  const sent = [uploadId, checked.name.slice(-MAX_NAME_LENGTH)] as const;
  await callFor(holderId, () => send(...sent));
}

function fail({ id, file }: QueuedFile, { code, message }: Refusal) {
  const stage = code === 'invalid' ? 'refused' : 'failed';
  // After a lost answer the same id makes the retry a repeat. A refused upload is gone.
  update(id, { stage, error: message, ...(code !== 'unavailable' && { uploadId: undefined }) });
  const isStillWanted = queued().some((each) => each.id === id);
  if (isStillWanted && listeners.size === 0) toast(`No pudimos enviar ${file.name}`, 'danger');
  window.addEventListener('online', retryFailed);
}

/** One at a time: pages arrive in their order, and a phone decodes one photo at most. */
async function work() {
  if (isWorking) return;
  isWorking = true;
  for (let next; (next = queued().find(({ stage }) => stage === 'waiting'));) {
    try {
      await deliver(next);
      removeFile(next.id);
    } catch (error) {
      fail(next, asRefusal(error));
    }
  }
  isWorking = false;
}

export function retryFile(id: string) {
  update(id, { stage: 'waiting', error: undefined });
  void work();
}

function retryFailed() {
  for (const { id, stage } of queued()) if (stage === 'failed') retryFile(id);
}

export function queueFiles(files: File[], destination: Destination) {
  const added = files.map((file): QueuedFile => ({
    ...destination,
    id: crypto.randomUUID(),
    holderId: actingFor(),
    file,
    stage: 'waiting',
    progress: 0,
  }));
  publish([...queued(), ...added]);
  void work();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** A record's files that have not arrived yet. */
export const useQueuedFiles = (record: string) =>
  useSyncExternalStore(subscribe, queued).filter((each) => each.record === record);
