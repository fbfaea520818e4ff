import { noticeLoginOf } from '@cobijo/domain/people/members/care';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft, UserX } from 'lucide-react';
import { useState } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { contactLineOf } from '@/shared/carers/contact-line';
import { AccountAddressFlag } from '@/shared/mail/flagged-address';
import type { MemberTab } from '@/shared/staff/member-file';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { EmptyState } from '@/ui/states';
import { Answers } from './answers/answers';
import styles from './cards/member.module.css';
import { MemberTabs } from './member-tabs';

/** What a caller is recognised by. */
const Identity = ({ member }: { member: Member }) => (
  <span className={styles.identity}>
    {member.cuil && <span>CUIL {formatCuil(member.cuil)}</span>}
    {member.phone && <a href={telephoneLink(member.phone)}>{formatPhone(member.phone)}</a>}
    <span>{contactLineOf(member)}</span>
  </span>
);

export function MemberPage({ tabs }: { tabs: readonly MemberTab[] }) {
  const { id = '' } = useParams();
  // The list leaves its filters here, so that going back keeps them, whichever tab was opened since.
  const [search] = useState((useLocation().state as { search?: string } | null)?.search);
  const live = useLiveRecord(ID_PATTERN.test(id) ? collections.members.doc(id) : null);
  const found = dataOf(live);
  return (
    <StaffScreen
      title={found ? fullName(found) : 'Ficha del titular'}
      lead={found && <Identity member={found} />}
      back={
        <ButtonLink
          to={{ pathname: paths.adminUsers, search }}
          variant="ghost"
          size="sm"
          icon={ArrowLeft}
        >
          Volver a la lista
        </ButtonLink>
      }
    >
      <LiveView live={live}>
        {(member) =>
          member ? (
            <Stack key={member.id} gap={4}>
              <Answers member={member} />
              <AccountAddressFlag account={noticeLoginOf(member)} />
              <MemberTabs member={member} tabs={tabs} />
            </Stack>
          ) : (
            <EmptyState title="No encontramos a ese titular" icon={UserX}>
              Revise el enlace, o búsquelo en la lista.
            </EmptyState>
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
