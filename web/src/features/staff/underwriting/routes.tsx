import { ClipboardCheck } from 'lucide-react';
import { Navigate } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const EntriesPage = lazyScreen(() => import('./entries-page'), 'EntriesPage');
const EntryPage = lazyScreen(() => import('./entry-page'), 'EntryPage');

export const entriesSection: StaffSection = {
  label: 'Ingresos',
  icon: ClipboardCheck,
  permission: 'health.review',
  routes: [
    { path: paths.adminEntries, element: <EntriesPage /> },
    { path: paths.adminEntry(':id'), element: <EntryPage /> },
    // Release 1.0.0 listed relatives' requests here.
    { path: paths.adminFamily, element: <Navigate to={paths.adminEntries} replace /> },
  ],
  work: ['entry'],
};
