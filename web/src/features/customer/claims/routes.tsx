import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths, routePatterns } from '@/lib/paths';

const ClaimsPage = lazyScreen(() => import('./claims-page'), 'ClaimsPage');
const ReportPage = lazyScreen(() => import('./report/report-page'), 'ReportPage');
const ClaimPage = lazyScreen(() => import('./claim/claim-page'), 'ClaimPage');

export const claimRoutes: RouteObject[] = [
  { path: paths.claims, element: <ClaimsPage /> },
  { path: paths.reportClaim, element: <ReportPage /> },
  { path: routePatterns.claim, element: <ClaimPage /> },
];
