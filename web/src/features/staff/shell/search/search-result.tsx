import { relativeStateOn } from '@cobijo/domain/cover/family/family-cover';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { onlyCares } from '@cobijo/domain/people/members/care';
import type { PersonFound } from '@cobijo/domain/people/members/people-found';
import { fullName } from '@cobijo/domain/people/members/records';
import { RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { contactLineOf } from '@/shared/carers/contact-line';
import { RELATIVE_BADGES } from '@/shared/cover/relative-status';
import { StateBadge } from '@/shared/cover/state-badge';
import { RequestBadge } from '@/shared/rights/request-badge';
import styles from './search.module.css';
import type { SearchResult } from './use-search-results';

/** A relative opens their holder's file. */
export const addressOf = (result: SearchResult) =>
  'request' in result
    ? paths.adminRequest(result.request.code)
    : paths.adminMember(result.member.id);

export const keyOf = (result: SearchResult) =>
  'request' in result ? result.request.id : `${result.member.id}/${result.relative?.id ?? ''}`;

function Person({ member, relative }: PersonFound) {
  const today = useToday();
  const person = relative ?? member;
  return (
    <>
      <strong>{fullName(person)}</strong>{' '}
      {relative ? (
        RELATIVE_BADGES[relativeStateOn(relative, member.membership, today)]
      ) : (
        <StateBadge state={shownStateOn(member.membership, today)} />
      )}{' '}
      <span className={styles.detail}>
        {relative
          ? `${RELATION_NAMES[relative.relation]} de ${fullName(member)}`
          : `${onlyCares(member) ? '' : 'Titular · '}${contactLineOf(member)}`}
      </span>{' '}
      <span className={styles.detail}>
        {[person.cuil && `CUIL ${formatCuil(person.cuil)}`, formatPhone(person.phone ?? '')]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </>
  );
}

export function ResultContent({ result }: { result: SearchResult }) {
  if (!('request' in result)) return <Person {...result} />;
  const { code, kind, status, requestedOn } = result.request;
  return (
    <>
      <strong>Solicitud {code}</strong> <RequestBadge status={status} />{' '}
      <span className={styles.detail}>
        {KIND_NAMES[kind]}, del {formatDay(requestedOn)}
      </span>
    </>
  );
}
