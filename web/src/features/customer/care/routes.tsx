import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const DoctorPage = lazyScreen(() => import('./doctor-page'), 'DoctorPage');
const PharmacyPage = lazyScreen(() => import('./pharmacy-page'), 'PharmacyPage');

export const careRoutes: RouteObject[] = [
  { path: paths.doctor, element: <DoctorPage /> },
  { path: paths.pharmacy, element: <PharmacyPage /> },
];
