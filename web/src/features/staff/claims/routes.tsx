import { HeartPulse } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ClaimsPage = lazyScreen(() => import('./claims-page'), 'ClaimsPage');
const ClaimPage = lazyScreen(() => import('./claim/claim-page'), 'ClaimPage');

export const claimsSection: StaffSection = {
  label: 'Siniestros',
  icon: HeartPulse,
  permission: 'health.review',
  routes: [
    { path: paths.adminClaims, element: <ClaimsPage /> },
    { path: paths.adminClaim(':id'), element: <ClaimPage /> },
  ],
  work: ['claim'],
};
