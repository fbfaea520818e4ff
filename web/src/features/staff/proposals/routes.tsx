import { Send } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ProposalsPage = lazyScreen(() => import('./proposals-page'), 'ProposalsPage');

export const proposalsSection: StaffSection = {
  label: 'Propuestas',
  icon: Send,
  permission: 'proposals.manage',
  routes: [{ path: paths.adminProposals, element: <ProposalsPage /> }],
};
