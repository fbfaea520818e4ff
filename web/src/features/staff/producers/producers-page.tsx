import { formatRate } from '@cobijo/domain/shared/rate';
import type { Producer } from '@cobijo/domain/producers/records';
import { producerKeyOf } from '@cobijo/domain/producers/search';
import { queries } from '@cobijo/domain/registry/queries';
import { Handshake, SearchX } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import styles from '@/shared/producers/producers.module.css';
import { Permitted } from '@/shared/staff/permitted';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { EmailAddress } from '@/ui/email-address';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { EmptyState } from '@/ui/states';
import { Table } from '@/ui/table';
import { Applications, NOT_GIVEN } from './applications';
import { StatusBadge } from './status-badge';
import { SummaryExport } from './summary-export';

const PER_PAGE = 20;
const HEADINGS = ['Productor', 'DNI', 'Matrícula', 'Comisión', 'Estado'];

const Row = ({ producer }: { producer: Producer }) => (
  <tr>
    <th scope="row">
      <Link to={paths.adminProducer(producer.id)}>
        {producer.lastName}, {producer.firstName}
      </Link>
      <Muted small>
        <EmailAddress>{producer.email}</EmailAddress>
      </Muted>
    </th>
    <td data-label="DNI">{producer.dni || NOT_GIVEN}</td>
    <td data-label="Matrícula">{producer.licence || NOT_GIVEN}</td>
    <td data-label="Comisión">
      {producer.rates.length > 0 ? formatRate(producer.commissionRate) : '—'}
    </td>
    <td data-label="Estado">
      <StatusBadge status={producer.status} />
      {producer.move && <Muted small>Traspaso sin terminar</Muted>}
    </td>
  </tr>
);

const NoProducers = ({ isSearch }: { isSearch: boolean }) =>
  isSearch ? (
    <EmptyState title="Nadie coincide con la búsqueda" icon={SearchX} />
  ) : (
    <EmptyState title="Todavía no hay productores" icon={Handshake}>
      Se registran en {window.location.origin + paths.producerSignUp}
    </EmptyState>
  );

export function ProducersPage() {
  const address = useUrlFilters<'buscar'>();
  const search = address.get('buscar');
  const producers = useLiveList(queries.producersMatching(producerKeyOf(search)), PER_PAGE);
  return (
    <StaffScreen
      title="Productores"
      lead="Abra una ficha para ver sus comisiones, sus liquidaciones y su efectivo."
      aside={<SummaryExport />}
    >
      <Permitted to="producers.manage">
        <Applications />
      </Permitted>
      <h2>Todos los productores</h2>
      <div className={styles.picker} role="search">
        <SearchBox
          label="Buscar"
          placeholder="Apellido, DNI o matrícula"
          value={search}
          onSearch={(text) => address.set('buscar', text)}
        />
      </div>
      <LiveView live={producers}>
        {(page) =>
          page.rows.length === 0 ? (
            <NoProducers isSearch={search !== ''} />
          ) : (
            <>
              <Table label="Productores" headings={HEADINGS}>
                {page.rows.map((producer) => (
                  <Row key={producer.id} producer={producer} />
                ))}
              </Table>
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
