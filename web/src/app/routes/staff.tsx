import { ShieldCheck } from 'lucide-react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { LoginPage } from '@/features/auth/routes';
import { notFoundRoute } from '@/features/public/not-found/routes';
import { accountingSection } from '@/features/staff/accounting/routes';
import { arrearsSection } from '@/features/staff/arrears/routes';
import { auditSection } from '@/features/staff/audit/routes';
import { bankStatementsSection } from '@/features/staff/bank-statements/routes';
import { businessSection } from '@/features/staff/business/routes';
import { claimsSection } from '@/features/staff/claims/routes';
import { exportsSection } from '@/features/staff/exports/routes';
import { heldPaymentsSection } from '@/features/staff/held-payments/routes';
import { homeSection } from '@/features/staff/home/routes';
import { insurerCertificatesSection } from '@/features/staff/insurer-certificates/routes';
import { jobsSection } from '@/features/staff/jobs/routes';
import { mailSection } from '@/features/staff/mail/routes';
import { membersSection } from '@/features/staff/members/routes';
import { payoutsSection } from '@/features/staff/payouts/routes';
import { pricesSection } from '@/features/staff/prices/routes';
import { producersSection } from '@/features/staff/producers/routes';
import { proposalsSection } from '@/features/staff/proposals/routes';
import { requestsSection } from '@/features/staff/requests/routes';
import { ownAccessSection, SecondFactorGate } from '@/features/staff/second-factor/routes';
import { SectionGate, StaffLayout } from '@/features/staff/shell/routes';
import { teamSection } from '@/features/staff/team/routes';
import { transfersSection } from '@/features/staff/transfers/routes';
import { entriesSection } from '@/features/staff/underwriting/routes';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { sectionsIn, type StaffSectionGroup } from '@/shared/staff/staff-section';
import { Guard } from '../guard';
import { LoadingPage } from '../interim-pages';

const MembersScreen = lazyScreen(
  () => import('../composed-screens/members-screen'),
  'MembersScreen',
);
const MemberScreen = lazyScreen(() => import('../composed-screens/member-screen'), 'MemberScreen');
const AccountingScreen = lazyScreen(
  () => import('../composed-screens/accounting-screen'),
  'AccountingScreen',
);
const JobsScreen = lazyScreen(() => import('../composed-screens/jobs-screen'), 'JobsScreen');

/** In the sidebar's order. */
const GROUPS: StaffSectionGroup[] = [
  { title: null, sections: [homeSection, businessSection] },
  {
    title: 'Cobros',
    sections: [
      transfersSection,
      bankStatementsSection,
      heldPaymentsSection,
      payoutsSection,
      accountingSection(AccountingScreen),
      pricesSection,
    ],
  },
  {
    title: 'Titulares',
    sections: [
      membersSection(MembersScreen, MemberScreen),
      arrearsSection,
      proposalsSection,
      requestsSection,
      entriesSection,
      claimsSection,
      insurerCertificatesSection,
      producersSection,
      { label: 'Coberturas (Próx.)', icon: ShieldCheck, permission: 'prices.manage', routes: [] },
    ],
  },
  {
    title: 'Sistema',
    sections: [
      exportsSection,
      mailSection,
      jobsSection(JobsScreen),
      auditSection,
      teamSection,
      ownAccessSection,
    ],
  },
];

export const STAFF_ROUTES: RouteObject[] = [
  {
    element: (
      <Guard role="admin" signedOut={<LoginPage purpose="admin" />} othersTo={paths.home}>
        <SecondFactorGate loading={<LoadingPage />}>
          <StaffLayout groups={GROUPS} />
        </SecondFactorGate>
      </Guard>
    ),
    children: sectionsIn(GROUPS).flatMap(({ label, permission, routes }) =>
      routes.map((route) => ({
        ...route,
        element: (
          <SectionGate label={label} permission={permission}>
            {route.element}
          </SectionGate>
        ),
      })),
    ),
  },
  notFoundRoute,
];

export const StaffRoutes = () => useRoutes(STAFF_ROUTES);
