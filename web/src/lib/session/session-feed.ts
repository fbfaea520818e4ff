import { withHealth } from '@cobijo/domain/cover/health/with-health';
import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { staffRolesOf } from '@cobijo/domain/people/staff/permissions';
import type { Role } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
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

const AREAS: Record<Role, AccountRole> = {
  admin: 'admin',
  staff: 'admin',
  producer: 'producer',
  // The portal's entrance tells a producer without access why.
  'inactive-producer': 'producer',
  customer: 'customer',
};

/** The part of the session that needs Firestore. It draws nothing, and reports each change. */
export function SessionFeed({ uid, email, onChange, onEnded }: Props) {
  const grant = useLiveRecord(collections.roles.doc(uid));
  const profile = useLiveRecord(collections.members.doc(uid));
  const clock = useLiveRecord(import.meta.env.VITE_LOCAL_STACK ? DEMO_CLOCK_PATH : null);
  useSessionEnd(uid, grant.status === 'error' || profile.status === 'error', onEnded);

  const unready = [grant, profile, clock].find((live): live is Unready => live.status !== 'ready');
  const role = AREAS[dataOf(grant)?.role ?? 'customer'];
  const staffRoles = staffRolesOf(dataOf(grant));
  const heldRoles = staffRoles.join();
  const needsSecondFactor = dataOf(grant)?.needsSecondFactor;
  const saved = dataOf(profile) ?? null;
  // The session does not wait for it: a first relative would otherwise reload the open screen.
  const health = dataOf(
    useLiveRecord(saved?.family.length ? collections.familyHealth.doc(uid) : null),
  );
  const member = useMemo(() => saved && withHealth(saved, health?.relatives), [saved, health]);
  const demoDay = dataOf(clock)?.today ?? null;

  const report = useEffectEvent(() => {
    const session = unready ?? {
      status: 'signed-in',
      uid,
      email,
      role,
      staffRoles,
      needsSecondFactor,
      member,
      demoDay,
    };
    onChange({ uid, session });
  });
  useLayoutEffect(() => {
    report();
  }, [
    grant.status,
    profile.status,
    clock.status,
    role,
    heldRoles,
    needsSecondFactor,
    member,
    demoDay,
    email,
  ]);

  return null;
}
