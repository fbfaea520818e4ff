import { CalendarClock } from 'lucide-react';
import type { ComponentType } from 'react';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

/** Its screen also shows the holidays, so it is put together in `app/composed-screens`. */
export const jobsSection = (JobsScreen: ComponentType): StaffSection => ({
  label: 'Tareas',
  icon: CalendarClock,
  permission: 'jobs.manage',
  routes: [{ path: paths.adminJobs, element: <JobsScreen /> }],
  work: ['job'],
});
