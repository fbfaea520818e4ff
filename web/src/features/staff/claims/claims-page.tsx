import { claimOn } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { taskName } from '@cobijo/domain/cover/claims/timeline';
import { addressOfWork, workIdOf } from '@cobijo/domain/people/work/item';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { readClaimNumber } from '@cobijo/domain/shared/identifiers/codes';
import { HeartPulse } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { useUrlFilters } from '@/lib/use-url-filters';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import { DueBadge } from '@/shared/staff/due-badge';
import styles from '@/shared/staff/link-list.module.css';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';

const PAGE_SIZE = 15;

const TO_REVIEW = { search: '', label: 'Por revisar', query: queries.claimsToReview() };

const TABS = [
  TO_REVIEW,
  { search: '?ver=aceptados', label: 'Aceptados', query: queries.claimsWithStatus('accepted') },
  { search: '?ver=pagados', label: 'Pagados', query: queries.claimsWithStatus('paid') },
  { search: '?ver=rechazados', label: 'Rechazados', query: queries.claimsWithStatus('rejected') },
  { search: '?ver=retirados', label: 'Retirados', query: queries.claimsWithStatus('withdrawn') },
];

/** It shows no health fact, since only opening a claim is audited. */
function ClaimRow({ saved }: { saved: Claim }) {
  const { id, number, holderName, reportedOn, status, task } = claimOn(saved, useToday());
  const place = paths.adminClaim(id);
  return (
    <li>
      <div>
        <Link to={saved.task ? addressOfWork({ id: workIdOf('claim', id), place }) : place}>
          {holderName}
        </Link>
        <Muted small>
          {number} · Denunciado el {formatDay(reportedOn)}
          {task && ` · ${taskName(task.kind, status)}`}
        </Muted>
      </div>
      {task?.dueOn ? <DueBadge dueOn={task.dueOn} /> : <ClaimBadge status={status} />}
    </li>
  );
}

export function ClaimsPage() {
  const filters = useUrlFilters<'ver' | 'numero'>();
  const typed = filters.get('numero');
  const tab = TABS.find(({ search }) => search === `?ver=${filters.get('ver')}`) ?? TO_REVIEW;
  const query = typed ? queries.claimsNumbered(readClaimNumber(typed) ?? '') : tab.query;
  const claims = useLiveList(query, PAGE_SIZE);
  return (
    <StaffScreen
      title="Siniestros"
      lead="Primero, lo que vence antes. Un siniestro que no se decide en plazo queda aceptado."
      aside={
        <SearchBox
          label="Buscar por número"
          placeholder="SIN-XXXX-XXXX"
          value={typed}
          onSearch={(text) => filters.set('numero', text.trim())}
        />
      }
    >
      <TabLinks label="Listas de siniestros" tabs={TABS} current={typed || tab.search} />
      <LiveView live={claims}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length > 0 ? (
              <ul className={styles.list} aria-label={typed ? 'Resultado' : tab.label}>
                {page.rows.map((saved) => (
                  <ClaimRow key={saved.id} saved={saved} />
                ))}
              </ul>
            ) : typed ? (
              <EmptyState title="Ningún siniestro tiene ese número" icon={HeartPulse}>
                Escríbalo completo, o busque al titular y abra su ficha.
              </EmptyState>
            ) : (
              <EmptyState title={`No hay siniestros ${tab.label.toLowerCase()}`} icon={HeartPulse}>
                Los nuevos aparecen solos, sin recargar.
              </EmptyState>
            )}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
    </StaffScreen>
  );
}
