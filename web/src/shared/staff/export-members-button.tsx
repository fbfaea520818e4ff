import { MAY_EXPORT_MEMBERS } from '@cobijo/domain/billing/member-lists/operations';
import type { TableParams } from '@cobijo/domain/registry/exports/tables';
import { ExportListButton } from './export-list-button';
import { Permitted } from './permitted';

interface ExportProps {
  filters: TableParams<'members'>;
  /** How many the list has, once that is known. */
  count: number | undefined;
}

export const ExportMembersButton = ({ filters, count }: ExportProps) => (
  <Permitted to={MAY_EXPORT_MEMBERS}>
    <ExportListButton
      names={['titular', 'titulares']}
      columns="su contacto, su cobertura y su deuda de hoy"
      count={count}
      request={{ table: 'members', params: filters }}
    />
  </Permitted>
);
