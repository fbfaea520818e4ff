import { PLAN_IDS } from '@cobijo/domain/catalogue/plans';
import { MEMBERSHIP_STATES, STATE_NAMES } from '@cobijo/domain/membership/states';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import type { MemberFilter } from '@cobijo/domain/people/members/queries';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';
import { useUrlFilters } from '@/lib/use-url-filters';
import { useFilterOptions } from '@/shared/staff/use-filter-options';
import { Select } from '@/ui/form/controls';
import { SearchBox } from '@/ui/search-box';
import { PLAN_OPTIONS } from '../options';
import styles from './filters.module.css';

const NO_PRODUCER = 'ninguno';
const OWING = 'si';
const STATE_OPTIONS = MEMBERSHIP_STATES.map((value) => ({ value, label: STATE_NAMES[value] }));

/** What the address asks for. A value that we do not know filters nothing. */
export function useMemberFilter() {
  // Not `plan` or `productor`, which any page remembers as a visitor's choices.
  const address = useUrlFilters<'buscar' | 'estado' | 'cobertura' | 'cartera' | 'deuda'>();
  const today = useToday();
  const producer = address.get('cartera');
  const filter: MemberFilter = {
    terms: searchTermsOf(address.get('buscar')),
    state: MEMBERSHIP_STATES.find((state) => state === address.get('estado')),
    planId: PLAN_IDS.find((planId) => planId === address.get('cobertura')),
    ...(address.get('deuda') === OWING && { owingOn: today }),
    ...(ID_PATTERN.test(producer) && { producerId: producer === NO_PRODUCER ? null : producer }),
  };
  return { filter, address };
}

export function MemberFilters() {
  const { filter, address } = useMemberFilter();
  const { rows, selectProps } = useFilterOptions(queries.producersByName());
  const { producerId } = filter;
  const chosen = dataOf(useLiveRecord(producerId ? collections.producers.doc(producerId) : null));
  const producers = chosen && !rows.some(({ id }) => id === chosen.id) ? [chosen, ...rows] : rows;
  return (
    <search className={styles.filters}>
      <SearchBox
        label="Buscar"
        placeholder="Nombre, correo, teléfono, DNI o póliza"
        value={address.get('buscar')}
        onSearch={(text) => address.set('buscar', text)}
      />
      <Select
        label="Estado"
        placeholder="Todos"
        options={STATE_OPTIONS}
        value={filter.state ?? ''}
        onChange={({ target }) => address.set('estado', target.value)}
      />
      <Select
        label="Deuda"
        placeholder="Todos"
        options={[{ value: OWING, label: 'Con deuda' }]}
        value={filter.owingOn ? OWING : ''}
        onChange={({ target }) => address.set('deuda', target.value)}
      />
      <Select
        label="Plan"
        placeholder="Todos"
        options={PLAN_OPTIONS}
        value={filter.planId ?? ''}
        onChange={({ target }) => address.set('cobertura', target.value)}
      />
      <Select
        label="Productor"
        placeholder="Todos"
        options={[
          { value: NO_PRODUCER, label: 'Sin productor' },
          ...producers.map((each) => ({
            value: each.id,
            label: `${each.lastName}, ${each.firstName}`,
          })),
        ]}
        value={address.get('cartera')}
        onChange={({ target }) => address.set('cartera', target.value)}
        {...selectProps}
      />
    </search>
  );
}
