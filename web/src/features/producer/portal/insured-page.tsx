import { insuredTermsOf } from '@cobijo/domain/producers/search';
import { queries } from '@cobijo/domain/registry/queries';
import { SearchX, Users } from 'lucide-react';
import { useEffect } from 'react';
import { counted } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { ExportButton } from '@/shared/exports/export-button';
import styles from '@/shared/producers/producers.module.css';
import { ButtonLink } from '@/ui/button';
import { Select } from '@/ui/form/controls';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { EmptyState } from '@/ui/states';
import { InsuredTable } from './insured-table';
import { rememberSearch, SEARCH_PARAMETER } from './recent-searches';
import { useProducer } from './use-producer';

const ROWS_PER_PAGE = 25;
const UNPAID = { value: 'sin-pagar', label: 'Registrados que no pagaron' };

const EMPTY = {
  search: (
    <EmptyState title="Nadie coincide con la búsqueda" icon={SearchX}>
      De un nombre alcanza con el comienzo. El DNI, la póliza y el correo van completos.
    </EmptyState>
  ),
  unpaid: <EmptyState title="Nadie tiene pendiente su primer pago" icon={Users} />,
  all: (
    <EmptyState
      title="No tienes clientes aún..."
      icon={Users}
      action={<ButtonLink to={paths.producerProducts}>Ver mis enlaces de venta</ButtonLink>}
    >
      Quien se registre con su enlace va a aparecer acá en el momento.
    </EmptyState>
  ),
};

export function InsuredPage() {
  const { id } = useProducer();
  const address = useUrlFilters<typeof SEARCH_PARAMETER | 'ver'>();
  const search = address.get(SEARCH_PARAMETER).trim();
  const view = search ? 'search' : address.get('ver') === UNPAID.value ? 'unpaid' : 'all';
  const query = {
    search: queries.insuredMatching(id, insuredTermsOf(search)),
    unpaid: queries.unpaidInsuredOf(id),
    all: queries.insuredOf(id),
  }[view];
  const insured = useLiveList(query, ROWS_PER_PAGE);
  const rows = dataOf(insured)?.rows;
  const total = dataOf(useLiveCount(query, rows?.map((row) => row.id).join() ?? null));

  const hasFound = view === 'search' && Boolean(rows?.length);
  useEffect(() => {
    if (hasFound) rememberSearch(id, search);
  }, [hasFound, id, search]);

  return (
    <Main title="Asegurados">
      <PageHeading
        title="Asegurados"
        lead="Su cartera al día, con los más recientes primero."
        aside={
          <ExportButton
            request={{ table: 'portfolio', params: { producerId: id } }}
            variant="secondary"
          >
            Exportar todos
          </ExportButton>
        }
      />
      <div className={styles.tools} role="search">
        <SearchBox
          label="Buscar"
          placeholder="Nombre, DNI o póliza"
          value={address.get(SEARCH_PARAMETER)}
          onSearch={(text) => address.set(SEARCH_PARAMETER, text)}
        />
        <Select
          label="Mostrar"
          placeholder="Todos"
          options={[UNPAID]}
          disabled={view === 'search'}
          value={view === 'unpaid' ? UNPAID.value : ''}
          onChange={({ target }) => address.set('ver', target.value)}
        />
      </div>
      <Muted small aria-live="polite">
        {total === undefined ? '\u00a0' : counted(total, 'cliente', 'clientes')}
      </Muted>
      <LiveView live={insured}>
        {(page) =>
          page.rows.length === 0 ? (
            EMPTY[view]
          ) : (
            <>
              <InsuredTable rows={page.rows} />
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
    </Main>
  );
}
