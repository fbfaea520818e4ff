import { DecreedDays } from '@/features/staff/holidays/decreed-days';
import { JobsPage } from '@/features/staff/jobs/jobs-page';

export const JobsScreen = () => <JobsPage aside={<DecreedDays />} />;
