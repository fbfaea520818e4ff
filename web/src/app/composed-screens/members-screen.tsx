import { ExportButton } from '@/features/staff/enrolments/export-button';
import { MembersPage } from '@/features/staff/members/members-page';

export const MembersScreen = () => <MembersPage tools={<ExportButton />} />;
