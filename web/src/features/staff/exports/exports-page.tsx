import { ExportList, EXPORTS_LEAD } from '@/shared/exports/export-list';
import { StaffScreen } from '@/shared/staff/staff-screen';

export const ExportsPage = () => (
  <StaffScreen title="Exportaciones" lead={EXPORTS_LEAD}>
    <ExportList />
  </StaffScreen>
);
