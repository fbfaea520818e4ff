import { ExportButton } from '@/features/staff/enrolments/export-button';
import { MembersPage } from '@/features/staff/members/members-page';

export const AdminMembersRoute = () => <MembersPage tools={<ExportButton />} />;
