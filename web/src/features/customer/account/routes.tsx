import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const AccountPage = lazyScreen(() => import('./account-page'), 'AccountPage');
const CertificatesPage = lazyScreen(() => import('./certificates-page'), 'CertificatesPage');
const MemberCardPage = lazyScreen(() => import('./member-card-page'), 'MemberCardPage');

export const accountRoutes: RouteObject[] = [
  { path: paths.account, element: <AccountPage /> },
  { path: paths.accountAlias, element: <AccountPage /> },
  { path: paths.certificates, element: <CertificatesPage /> },
  { path: paths.memberCard, element: <MemberCardPage /> },
];
