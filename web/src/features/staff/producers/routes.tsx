import { Handshake } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ProducersPage = lazyScreen(() => import('./producers-page'), 'ProducersPage');
const ProducerPage = lazyScreen(() => import('./producer-page'), 'ProducerPage');

export const producersSection: StaffSection = {
  label: 'Productores',
  icon: Handshake,
  permission: ['producers.manage', 'money.manage'],
  routes: [
    { path: paths.adminProducers, element: <ProducersPage /> },
    { path: paths.adminProducer(':id'), element: <ProducerPage /> },
  ],
  work: ['producer', 'producerCash', 'earlierCommissions'],
};
