import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const HomePage = lazyScreen(() => import('./home/home-page'), 'HomePage');
const PlanPage = lazyScreen(() => import('./plan/plan-page'), 'PlanPage');
const PaymentsPage = lazyScreen(() => import('./payments/payments-page'), 'PaymentsPage');
const ProfileSectionPage = lazyScreen(
  () => import('./profile/profile-section-page'),
  'ProfileSectionPage',
);
const CertificatesPage = lazyScreen(() => import('./certificates-page'), 'CertificatesPage');
const MemberCardPage = lazyScreen(() => import('./member-card-page'), 'MemberCardPage');

export const accountRoutes: RouteObject[] = [
  { path: paths.account, element: <HomePage /> },
  { path: paths.accountAlias, element: <HomePage /> },
  { path: paths.planSection, element: <PlanPage /> },
  { path: paths.paymentsSection, element: <PaymentsPage /> },
  { path: paths.profileSection, element: <ProfileSectionPage /> },
  { path: paths.certificates, element: <CertificatesPage /> },
];

/** Outside the frame, so that it fills a phone held out at a counter. */
export const memberCardRoutes: RouteObject[] = [
  { path: paths.memberCard, element: <MemberCardPage /> },
];
