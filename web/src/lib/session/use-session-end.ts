import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { endsSession } from '@cobijo/domain/people/auth/session-end';
import { collections } from '@cobijo/domain/registry/collections';
import { useEffect } from 'react';
import { auth } from '../firebase/auth';
import { pauseListening, resumeListening } from '../firebase/firestore';
import { dataOf } from '../live/live';
import { useLiveRecord } from '../live/use-live-record';
import { dropSession } from './credentials';
import { awaitRenewalInOtherTab } from './renew-session';

type OnEnded = (cause: SessionEnd['cause']) => void;

async function leaveIfEnded(end: SessionEnd, onEnded: OnEnded): Promise<void> {
  // Offline there may be no token to judge. When Auth refuses to renew one, it signs out by itself.
  const token = await auth.currentUser?.getIdTokenResult().catch(() => null);
  if (!token || !endsSession(end, Number(token.claims.auth_time))) return;
  if (await awaitRenewalInOtherTab()) {
    // This tab's listeners have been refused, so it starts over with the session that the other got.
    location.reload();
    return;
  }
  onEnded(end.cause);
  await dropSession();
}

/**
 * Signs out as soon as the server ends this session. `isRefused` says that another listener has
 * failed, and `onEnded` must be a stable function.
 */
export function useSessionEnd(uid: string, isRefused: boolean, onEnded: OnEnded): void {
  const end = dataOf(useLiveRecord(collections.sessionEnds.doc(uid)));
  useEffect(() => {
    if (end) void leaveIfEnded(end, onEnded);
  }, [end, onEnded]);
  // A write that gets one listener refused can leave the others unheard of it, until they reconnect.
  useEffect(() => {
    if (isRefused) void pauseListening().then(resumeListening);
  }, [isRefused]);
}
