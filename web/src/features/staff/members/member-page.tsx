import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft, UserX } from 'lucide-react';
import type { ComponentType } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { AccountAddressFlag } from '@/shared/mail/flagged-address';
import { Permitted } from '@/shared/staff/permitted';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { EmptyState } from '@/ui/states';
import { CertificatesCard } from './cards/certificates-card';
import { CoverCard } from './cards/cover-card';
import { DeclarationsCard } from './cards/declarations-card';
import { FamilyCard } from './cards/family-card';
import { HealthCard } from './cards/health-card';
import { MailCard } from './cards/mail-card';
import styles from './cards/member.module.css';
import { PaymentsCard } from './cards/payments-card';
import { ProfileCard } from './cards/profile-card';

interface MemberPageProps {
  /** The member's part of the audit log, which is another feature's. */
  history: ComponentType<{ memberId: string }>;
}

const Cards = ({ member, history: History }: MemberPageProps & { member: Member }) => (
  <div className={styles.columns}>
    <Stack gap={5}>
      <AccountAddressFlag account={member} />
      <CoverCard member={member} />
      <ProfileCard member={member} />
      <FamilyCard member={member} />
      <Permitted to="health.review">
        <DeclarationsCard member={member} />
        <HealthCard member={member} />
      </Permitted>
      <CertificatesCard member={member} />
    </Stack>
    <Stack gap={5}>
      <PaymentsCard member={member} />
      <Permitted to="mail.manage">
        <MailCard memberId={member.id} />
      </Permitted>
      <History memberId={member.id} />
    </Stack>
  </div>
);

export function MemberPage({ history }: MemberPageProps) {
  const { id = '' } = useParams();
  // The list leaves its filters here, so that going back keeps them.
  const search = (useLocation().state as { search?: string } | null)?.search;
  const live = useLiveRecord(ID_PATTERN.test(id) ? collections.members.doc(id) : null);
  const found = dataOf(live);
  const title = found ? fullName(found) : 'Ficha del titular';
  return (
    <StaffScreen
      title={title}
      lead={found && `Cuenta creada el ${formatInstant(found.createdAt)}.`}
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
            <Cards key={member.id} member={member} history={history} />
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
