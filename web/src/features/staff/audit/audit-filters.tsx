import type { AuditFilter } from '@cobijo/domain/registry/audit/queries';
import { queries } from '@cobijo/domain/registry/queries';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { useUrlFilters } from '@/lib/use-url-filters';
import { useFilterOptions } from '@/shared/staff/use-filter-options';
import { TextButton } from '@/ui/button';
import { Select } from '@/ui/form/controls';
import { DayInput } from '@/ui/form/day-input';
import { Cluster, Stack } from '@/ui/layout';
import styles from './audit.module.css';
import { MemberFilter } from './member-filter';
import { adminNameIn, IMPERSONAL_ACTORS, usePersonName } from './names';

const idIn = (text: string) => (ID_PATTERN.test(text) ? text : undefined);

export function useAuditFilter() {
  const address = useUrlFilters<'titular' | 'autor' | 'dia'>();
  const day = readDay(address.get('dia'));
  const filter: AuditFilter = {
    memberId: idIn(address.get('titular')),
    actorId: idIn(address.get('autor')),
    day: day.ok ? day.value : undefined,
  };
  return { filter, address };
}

function ActorFilter() {
  const { filter, address } = useAuditFilter();
  const { memberId, actorId = '' } = filter;
  const { rows, selectProps } = useFilterOptions(queries.adminGrants());
  const chosenName = usePersonName(actorId);
  const admins = rows
    .map((grant) => [String(grant.details.uid), adminNameIn(grant)] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  const names = new Map([...Object.entries(IMPERSONAL_ACTORS), ...admins]);
  if (memberId) names.set(memberId, 'El titular');
  if (actorId && !names.has(actorId)) names.set(actorId, chosenName);
  return (
    <Select
      label="Hecho por"
      placeholder="Cualquiera"
      options={[...names].map(([value, label]) => ({ value, label }))}
      value={actorId}
      onChange={({ target }) => address.set('autor', target.value)}
      {...selectProps}
    />
  );
}

/** The field keeps a day that cannot be read, which the address cannot hold, and says why. */
function DayFilter() {
  const { address } = useAuditFilter();
  const [typed, setTyped] = useState<string | null>(null);
  const [hasLeft, setHasLeft] = useState(false);
  if (typed !== null && typed === address.get('dia')) setTyped(null);
  return (
    <DayInput
      hasCalendar
      label="Día"
      value={typed ?? address.get('dia')}
      error={hasLeft && typed && !readDay(typed).ok ? 'Escriba una fecha' : undefined}
      onChange={(value) => {
        setHasLeft(false);
        setTyped(value);
        address.set('dia', readDay(value).ok ? value : '');
      }}
      onBlur={() => setHasLeft(true)}
    />
  );
}

export function AuditFilters() {
  const { filter, address } = useAuditFilter();
  return (
    <Stack gap={3}>
      <search className={styles.filters}>
        <MemberFilter memberId={filter.memberId} onChange={(id) => address.set('titular', id)} />
        <ActorFilter />
        <DayFilter />
      </search>
      {address.isSet && (
        <Cluster justify="end">
          <TextButton onClick={address.clear}>Quitar filtros</TextButton>
        </Cluster>
      )}
    </Stack>
  );
}
