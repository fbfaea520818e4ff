import { audiencesOf } from '@cobijo/domain/people/work/item';
import { WORK_KINDS, type WorkKindName } from '@cobijo/domain/registry/work';
import { useSession } from '@/lib/session/session';

/** What the queries of this person's work ask for: of some kinds, or of all. */
export function useAudiences(kinds?: WorkKindName[]): string[] {
  const session = useSession();
  if (session.status !== 'signed-in')
    throw new Error('This must be rendered behind the staff guard');
  const wanted = kinds?.map((name) => WORK_KINDS[name]) ?? Object.values(WORK_KINDS);
  return audiencesOf(session.uid, session.staffRoles, wanted);
}
