import { exclusionsFor } from '@cobijo/domain/cover/claims/limits';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';

/** A person has one at most in each term. */
const EXCLUSIONS_READ = 100;

/** What one person's cover leaves out. A failure to read shows, since no notice would mean none. */
export function Exclusions({ termId, personId }: { termId: number; personId: string }) {
  const member = useMember();
  const exclusions = useLiveList(queries.exclusionsOf(member.id), EXCLUSIONS_READ);
  if (exclusions.status === 'loading') return null;
  return (
    <LiveView live={exclusions}>
      {({ rows }) =>
        exclusionsFor(rows, member.family, personId, termId).map(({ id, text, from }) => (
          <Notice key={id} tone="warning" title={`No cubre, desde el ${formatDay(from)}`}>
            {text}
          </Notice>
        ))
      }
    </LiveView>
  );
}
