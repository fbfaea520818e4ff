import type { ComponentType, ReactNode } from 'react';
import type { CaseKind, MemberTab } from '@/shared/staff/member-file';
import { Permitted } from '@/shared/staff/permitted';
import { Stack } from '@/ui/layout';
import { CareCard } from './cards/care-card';
import { CertificatesCard } from './cards/certificates-card';
import { DeclarationsCard } from './cards/declarations-card';
import { EmailProposalNotice } from './cards/email-proposal-notice';
import { EndingCard } from './cards/ending-card';
import { FamilyCard } from './cards/family-card';
import { HealthCard } from './cards/health-card';
import { MailCard } from './cards/mail-card';
import styles from './cards/member.module.css';
import { PaymentsCard } from './cards/payments-card';
import { PolicyCard } from './cards/policy-card';
import { ProfileCard } from './cards/profile-card';
import { FollowUpsCard } from './summary/follow-ups-card';
import { NotesCard } from './summary/notes-card';
import { OpenCasesCard } from './summary/open-cases-card';
import { PeopleCard } from './summary/people-card';
import { SendsCard } from './summary/sends-card';

const twoColumns = (first: ReactNode, second: ReactNode) => (
  <div className={styles.columns}>
    <Stack gap={5}>{first}</Stack>
    <Stack gap={5}>{second}</Stack>
  </div>
);

export const summary = (caseKinds: readonly CaseKind[]): MemberTab => ({
  name: 'resumen',
  label: 'Resumen',
  draw: (member) =>
    twoColumns(
      <>
        <OpenCasesCard member={member} kinds={caseKinds} />
        <PeopleCard member={member} />
      </>,
      <>
        <FollowUpsCard member={member} />
        <Permitted to="mail.manage">
          <SendsCard member={member} />
        </Permitted>
        <NotesCard member={member} />
      </>,
    ),
});

export const payments: MemberTab = {
  name: 'pagos',
  label: 'Pagos',
  draw: (member) => <PaymentsCard member={member} />,
};

export const details: MemberTab = {
  name: 'datos',
  label: 'Datos',
  draw: (member) =>
    twoColumns(
      <>
        <EmailProposalNotice member={member} />
        <ProfileCard member={member} />
        <CareCard member={member} />
        <FamilyCard member={member} />
      </>,
      <>
        <PolicyCard member={member} />
        <CertificatesCard member={member} />
        <Permitted to="requests.handle">
          <EndingCard member={member} />
        </Permitted>
      </>,
    ),
};

export const health: MemberTab = {
  name: 'salud',
  label: 'Salud',
  permission: 'health.review',
  draw: (member) =>
    twoColumns(<DeclarationsCard member={member} />, <HealthCard member={member} />),
};

/** `History` is the member's part of the audit log, which is another feature's. */
export const history = (History: ComponentType<{ memberId: string }>): MemberTab => ({
  name: 'historial',
  label: 'Historial',
  draw: ({ id }) =>
    twoColumns(
      <History memberId={id} />,
      <Permitted to="mail.manage">
        <MailCard memberId={id} />
      </Permitted>,
    ),
});
