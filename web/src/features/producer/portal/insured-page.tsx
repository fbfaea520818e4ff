import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { CLIENT_GROUPS } from '@cobijo/domain/producers/client-filters';
import { queries } from '@cobijo/domain/registry/queries';
import { SearchX, Users } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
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
import { useClientQuery } from './use-client-query';
import { useProducer } from './use-producer';

const ROWS_PER_PAGE = 25;
const GROUPS = Object.entries(CLIENT_GROUPS).map(([value, { label }]) => ({ value, label }));
const PLANS = ALL_PLANS.map(({ id, title }) => ({ value: id, label: title }));
const BY_NAME = { value: 'nombre', label: 'Nombre, de la A a la Z' };
const BY_DUE_DATE = { value: 'vencimiento', label: 'Vencimiento más antiguo' };

const EMPTY = {
  search: (
    <EmptyState title="Nadie coincide con la búsqueda" icon={SearchX}>
      De un nombre alcanza con el comienzo. El DNI, la póliza y el correo van completos.
    </EmptyState>
  ),
  filtered: <EmptyState title="Nadie coincide con estos filtros" icon={SearchX} />,
  all: (
    <EmptyState
      title="No tienes clientes aún..."
      icon={Users}
      action={<ButtonLink to={paths.producerProducts}>Ver mis enlaces de venta</ButtonLink>}
    >
      Quien se registre con su enlace va a aparecer acá en el momento. Si tiene al cliente enfrente,
      envíele <Link to={paths.producerLeads}>una propuesta</Link>.
    </EmptyState>
  ),
};

export function InsuredPage() {
  const { id } = useProducer();
  const { address, query, search, group, planId, sort, isUnpaid } = useClientQuery(id);
  const isByDueDate = !search && sort === BY_DUE_DATE.value;
  const view = search ? 'search' : group || planId || isByDueDate ? 'filtered' : 'all';
  const listed = useLiveList(query, ROWS_PER_PAGE);
  const insured: typeof listed = query ? listed : { status: 'loading' };
  const rows = dataOf(insured)?.rows;
  const total = dataOf(
    useLiveCount(query ?? queries.insuredOf(id), rows?.map((row) => row.id).join() ?? null),
  );

  const hasFound = view === 'search' && Boolean(rows?.length);
  useEffect(() => {
    if (hasFound) rememberSearch(id, search);
  }, [hasFound, id, search]);

  return (
    <Main title="Asegurados">
      <PageHeading
        title="Asegurados"
        lead="Abra un cliente para ver su estado, sus pagos y su enlace de renovación."
        aside={
          <ExportButton
            request={{ table: 'portfolio', params: { producerId: id } }}
            variant="secondary"
          >
            Exportar todos
          </ExportButton>
        }
      />
      <div className={styles.filters} role="search">
        <SearchBox
          label="Buscar"
          placeholder="Nombre, DNI o póliza"
          value={address.get(SEARCH_PARAMETER)}
          onSearch={(text) => address.set(SEARCH_PARAMETER, text)}
        />
        <Select
          label="Mostrar"
          placeholder="Todos"
          options={GROUPS}
          disabled={view === 'search'}
          value={search ? '' : (group ?? '')}
          onChange={({ target }) => address.set('ver', target.value)}
        />
        <Select
          label="Plan contratado"
          placeholder="Todos"
          options={PLANS}
          disabled={view === 'search' || isUnpaid}
          value={search ? '' : (planId ?? '')}
          onChange={({ target }) => address.set('plan-vigente', target.value)}
        />
        <Select
          label="Ordenar por"
          placeholder="Más recientes"
          options={isUnpaid ? [BY_NAME] : [BY_NAME, BY_DUE_DATE]}
          disabled={view === 'search'}
          value={search ? '' : (sort ?? '')}
          onChange={({ target }) => address.set('orden', target.value)}
        />
      </div>
      <Muted small aria-live="polite">
        {total === undefined ? '\u00a0' : counted(total, 'cliente', 'clientes')}
        {isByDueDate && '. Quienes nunca pagaron no tienen vencimiento, y no aparecen.'}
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
