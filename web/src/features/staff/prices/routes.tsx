import { Tags } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const PricesPage = lazyScreen(() => import('./prices-page'), 'PricesPage');

export const pricesSection: StaffSection = {
  label: 'Precios',
  icon: Tags,
  permission: 'prices.manage',
  routes: [{ path: paths.adminPrices, element: <PricesPage /> }],
};
