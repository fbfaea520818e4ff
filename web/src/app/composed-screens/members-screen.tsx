import { ExportButton } from '@/features/staff/enrolments/export-button';
import { MembersPage } from '@/features/staff/members/members-page';
import { Permitted } from '@/shared/staff/permitted';

export const MembersScreen = () => (
  <MembersPage
    tools={
      <Permitted to="enrolments.export">
        <ExportButton />
      </Permitted>
    }
  />
);
