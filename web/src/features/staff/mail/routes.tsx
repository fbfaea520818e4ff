import { Mail } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const MailPage = lazyScreen(() => import('./mail-page'), 'MailPage');

export const mailSection: StaffSection = {
  label: 'Correos',
  icon: Mail,
  permission: 'mail.manage',
  routes: [{ path: paths.adminMail, element: <MailPage /> }],
  work: ['mail', 'address'],
};
