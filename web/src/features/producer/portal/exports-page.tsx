import { ExportList, EXPORTS_LEAD } from '@/shared/exports/export-list';
import { Main } from '@/ui/main';
import { PageHeading } from '@/ui/page';

export const ExportsPage = () => (
  <Main title="Exportaciones">
    <PageHeading title="Exportaciones" lead={EXPORTS_LEAD} />
    <ExportList />
  </Main>
);
