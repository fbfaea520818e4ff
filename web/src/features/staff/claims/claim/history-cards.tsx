import { ARTICLE_TITLES } from '@cobijo/domain/cover/claims/articles';
import { benefitName } from '@cobijo/domain/cover/claims/describe-facts';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { timelineOf } from '@cobijo/domain/cover/claims/timeline';
import { claimStatusOn } from '@cobijo/domain/people/members/claim-summary';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import list from '@/shared/staff/link-list.module.css';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from './claim.module.css';

const PAGE_SIZE = 6;
const ACTORS = { member: 'Titular', staff: 'Equipo', system: 'Automático' };

export const HistoryCard = ({ claim }: { claim: Claim }) => (
  <Card title="Historial">
    <Stack as="ul" gap={3}>
      {timelineOf(claim)
        .toReversed()
        .map(({ key, on, by, title, text, article }) => (
          <li key={key}>
            <strong>{title}</strong>
            <Muted small>
              {formatDay(on)} · {ACTORS[by]}
              {article && ` · Artículo: ${ARTICLE_TITLES[article]}`}
            </Muted>
            {text && <p className={styles.typed}>{text}</p>}
          </li>
        ))}
    </Stack>
  </Card>
);

function OtherClaim({ claim, isShown }: { claim: Claim; isShown: boolean }) {
  const { id, benefit, personName, eventOn, number, amount } = claim;
  const name = benefitName(benefit);
  const facts = [personName, formatDay(eventOn), number, amount && formatMoney(amount)];
  return (
    <li>
      <div>
        {isShown ? `${name} (este)` : <Link to={paths.adminClaim(id)}>{name}</Link>}
        <Muted small>{facts.filter(Boolean).join(' · ')}</Muted>
      </div>
      <ClaimBadge status={claimStatusOn(claim, useToday())} />
    </li>
  );
}

export function OtherClaimsCard({ claim }: { claim: Claim }) {
  const claims = useLiveList(queries.claimsOf(claim.memberId), PAGE_SIZE);
  return (
    <Card title="Siniestros de esta póliza">
      <LiveView live={claims}>
        {(page) => (
          <>
            <ul className={list.list}>
              {page.rows.map((each) => (
                <OtherClaim key={each.id} claim={each} isShown={each.id === claim.id} />
              ))}
            </ul>
            <Pager page={page} />
          </>
        )}
      </LiveView>
    </Card>
  );
}
