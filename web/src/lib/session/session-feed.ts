import { withHealth } from '@cobijo/domain/cover/health/with-health';
import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { staffRolesOf, type Role } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { AccountRole } from '../browser-memory';
import { dataOf, type Unready } from '../live/live';
import { useLiveRecord } from '../live/use-live-record';
import type { Session } from './session';
import { useHolderOnScreen } from './use-holder-on-screen';
import { useSessionEnd } from './use-session-end';

export interface Fed {
  uid: string;
  chosen: string | null;
  session: Session;
}

interface Props {
  uid: string;
  email: string;
  /** The holder whom this tab asks for. */
  chosen: string | null;
  onChange: (fed: Fed) => void;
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
export function SessionFeed({ uid, email, chosen, onChange, onEnded }: Props) {
  const grant = useLiveRecord(collections.roles.doc(uid));
  const profile = useLiveRecord(collections.members.doc(uid));
  const clock = useLiveRecord(import.meta.env.VITE_LOCAL_STACK ? DEMO_CLOCK_PATH : null);
  const role = AREAS[dataOf(grant)?.role ?? 'customer'];
  const own = dataOf(profile) ?? null;
  const { live, isActing, lacksAccess, holder } = useHolderOnScreen(
    role === 'customer' ? own : null,
    chosen,
  );
  const isRefused = [grant, profile, live].some(({ status }) => status === 'error');
  useSessionEnd(uid, isRefused, onEnded);

  const unready = [grant, profile, clock, live].find(
    (each): each is Unready => each.status !== 'ready',
  );
  const staffRoles = staffRolesOf(dataOf(grant));
  const heldRoles = staffRoles.join();
  const needsSecondFactor = dataOf(grant)?.needsSecondFactor;
  const saved = isActing ? holder : own;
  const carer = (isActing && own) || undefined;
  // The session does not wait for it: a first relative would otherwise reload the open screen.
  const health = dataOf(
    useLiveRecord(saved?.family.length ? collections.familyHealth.doc(saved.id) : null),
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
      carer,
      lacksAccess,
      demoDay,
    };
    onChange({ uid, chosen, session });
  });
  useLayoutEffect(() => {
    report();
  }, [
    grant.status,
    profile.status,
    clock.status,
    live.status,
    chosen,
    carer,
    lacksAccess,
    role,
    heldRoles,
    needsSecondFactor,
    member,
    demoDay,
    email,
  ]);

  return null;
}
