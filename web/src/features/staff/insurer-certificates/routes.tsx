import { FileUp } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const InsurerCertificatesPage = lazyScreen(
  () => import('./insurer-certificates-page'),
  'InsurerCertificatesPage',
);

export const insurerCertificatesSection: StaffSection = {
  label: 'Certificados',
  icon: FileUp,
  permission: 'certificates.manage',
  routes: [{ path: paths.adminCertificates, element: <InsurerCertificatesPage /> }],
  work: ['certificate'],
};
