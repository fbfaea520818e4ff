import { amountOf, nameOfMeasure, type Measure } from '@cobijo/domain/billing/accounting/measures';
import { ACCOUNT_NAMES } from '@cobijo/domain/billing/journal/accounts';
import { balancesOf } from '@cobijo/domain/billing/journal/entry';
import { ENTRY_KIND_NAMES, type JournalEntry } from '@cobijo/domain/billing/journal/records';
import { PAYMENT_METHOD_NAMES } from '@cobijo/domain/billing/ledger/records';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Badge } from '@/ui/badge';
import { Cluster, Muted, Stack } from '@/ui/layout';
import styles from './accounting.module.css';

interface EntryRowProps {
  entry: JournalEntry;
  /** Shows what the entry adds to that figure. */
  measure: Measure | null;
}

/** Any figure but the takings is named, or a premium's commission would pass for the premium. */
function describePart(entry: JournalEntry, measure: Measure) {
  const amount = formatMoney(amountOf(measure, balancesOf(entry)));
  return measure === 'takings' ? `: ${amount}` : ` · ${nameOfMeasure(measure)}: ${amount}`;
}

export function EntryRow({ entry, measure }: EntryRowProps) {
  const { kind, day, belongsTo, memberId, name, method, planId, producerName, reference } = entry;
  const facts = [
    formatDay(day),
    method && PAYMENT_METHOD_NAMES[method],
    planId && PLANS[planId].title,
    producerName && `Productor: ${producerName}`,
    reference,
  ];
  return (
    <li className={styles.entry}>
      <Stack gap={1}>
        <Cluster gap={2}>
          <strong>
            {ENTRY_KIND_NAMES[kind]}
            {measure && describePart(entry, measure)}
          </strong>
          {belongsTo && <Badge tone="warning">Tardío, de {formatMonth(belongsTo)}</Badge>}
        </Cluster>
        {name && (
          <p>
            {memberId && name !== ERASED_NAME ? (
              <Link to={paths.adminMember(memberId)}>{name}</Link>
            ) : (
              name
            )}
          </p>
        )}
        <Muted small>{facts.filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <table
        className={styles.lines}
        aria-label={`Líneas de ${ENTRY_KIND_NAMES[kind]} del ${formatDay(day)}`}
      >
        <thead>
          <tr>
            <th scope="col">Cuenta</th>
            <th scope="col">Debe</th>
            <th scope="col">Haber</th>
          </tr>
        </thead>
        <tbody>
          {entry.lines.map(({ account, amount }) => (
            <tr key={account}>
              <th scope="row">{ACCOUNT_NAMES[account]}</th>
              <td>{amount > 0 && formatMoney(amount)}</td>
              <td>{amount < 0 && formatMoney(0 - amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </li>
  );
}
