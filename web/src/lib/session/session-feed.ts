import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { collections } from '@cobijo/domain/registry/collections';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { AccountRole } from '../browser-memory';
import { dataOf, type Unready } from '../live/live';
import { useLiveRecord } from '../live/use-live-record';
import type { Session } from './session';
import { useSessionEnd } from './use-session-end';

interface Props {
  uid: string;
  email: string;
  onChange: (fed: { uid: string; session: Session }) => void;
  onEnded: (cause: SessionEnd['cause']) => void;
}

/** The part of the session that needs Firestore. It draws nothing, and reports each change. */
export default function SessionFeed({ uid, email, onChange, onEnded }: Props) {
  const grant = useLiveRecord(collections.roles.doc(uid));
  const profile = useLiveRecord(collections.members.doc(uid));
  const clock = useLiveRecord(import.meta.env.VITE_LOCAL_STACK ? DEMO_CLOCK_PATH : null);
  useSessionEnd(uid, grant.status === 'error' || profile.status === 'error', onEnded);

  const unready = [grant, profile, clock].find((live): live is Unready => live.status !== 'ready');
  const granted = dataOf(grant)?.role ?? 'customer';
  // The portal's entrance tells a producer without access why.
  const role: AccountRole = granted === 'inactive-producer' ? 'producer' : granted;
  const member = dataOf(profile) ?? null;
  const demoDay = dataOf(clock)?.today ?? null;

  const report = useEffectEvent(() => {
    const session = unready ?? { status: 'signed-in', uid, email, role, member, demoDay };
    onChange({ uid, session });
  });
  useLayoutEffect(() => {
    report();
  }, [grant.status, profile.status, clock.status, role, member, demoDay, email]);

  return null;
}
