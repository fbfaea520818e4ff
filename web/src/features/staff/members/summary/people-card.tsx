import { insuredPeople, type InsuredPerson } from '@cobijo/domain/cover/benefits/insured-people';
import {
  endOf,
  isOnPolicy,
  relativesIn,
  relativeStateOn,
} from '@cobijo/domain/cover/family/family-cover';
import { runningTerm, stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { HOLDER, RELATION_NAMES, type Relative } from '@cobijo/domain/people/members/relative';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { waitsLeft } from '@cobijo/domain/support/answers/waits-left';
import { useToday } from '@/lib/use-today';
import { RELATIVE_BADGES, relativeDates } from '@/shared/cover/relative-status';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import rows from '../cards/member.module.css';
import { Row } from '../cards/paged-rows';
import styles from './summary.module.css';

interface WaitsProps {
  term: TermSummary;
  person: InsuredPerson;
}

function Waits({ term, person }: WaitsProps) {
  const waits = waitsLeft(term, person, useToday());
  const last = waits?.at(-1);
  if (!waits || !last) {
    return (
      <p className={styles.waits}>
        {waits
          ? 'Cumplió todas las carencias.'
          : 'Sin fecha de ingreso: vea sus carencias en la póliza.'}
      </p>
    );
  }
  const count = waits.flatMap(({ benefits }) => benefits).length;
  return (
    <details className={styles.waits}>
      <summary>
        {count === 1 ? 'Le falta 1 carencia' : `Le faltan ${count} carencias`}
        {last.comesTooLate
          ? ', y la baja llega antes de la última'
          : `, hasta el ${formatDay(addDays(last.from, -1))}`}
      </summary>
      <dl>
        {waits.map(({ from, benefits, comesTooLate }) => (
          <div key={from}>
            <dt>{comesTooLate ? 'No llega a regir' : `Desde el ${formatDay(from)}`}</dt>
            <dd>{benefits.join(' · ')}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** Whoever is on the policy, with their waiting periods, and then the relatives who no longer are. */
export function PeopleCard({ member }: { member: Member }) {
  const today = useToday();
  const inAYear = addMonths(today, 12);
  const { membership } = member;
  const term = runningTerm(membership, today);
  const insured = term ? insuredPeople(member, term, today) : [];
  const relatives = [
    ...relativesIn(member, today, ['covered', 'suspended']),
    ...relativesIn(member, today, ['ended', 'rejected']),
  ];
  if (!term && relatives.length === 0) return null;

  function waitsOf(id: string) {
    const person = insured.find((each) => each.id === id);
    return term && person && <Waits term={term} person={person} />;
  }

  function detailOf(relative: Relative) {
    const { relation, enteredOn, phone } = relative;
    // An age limit that is years away is no news to a caller.
    const isStaying =
      isOnPolicy(relative, membership, today) && (endOf(relative) ?? inAYear) >= inAYear;
    const dates =
      enteredOn && isStaying
        ? `Ingresó el ${formatDay(enteredOn)}.`
        : relativeDates(relative, membership, today);
    return [RELATION_NAMES[relation], phone && formatPhone(phone), dates]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <Card title="Personas y carencias">
      <ul className={rows.rows}>
        {term && (
          <li className={rows.row}>
            <Row
              title={fullName(member)}
              detail={`Titular${term.enteredOn ? ` · Ingresó el ${formatDay(term.enteredOn)}.` : ''}`}
            >
              {RELATIVE_BADGES[isCovered(stateOn(membership, today)) ? 'covered' : 'suspended']}
            </Row>
            {waitsOf(HOLDER)}
          </li>
        )}
        {relatives.map((relative) => (
          <li key={relative.id} className={rows.row}>
            <Row title={fullName(relative)} detail={detailOf(relative)}>
              {RELATIVE_BADGES[relativeStateOn(relative, membership, today)]}
            </Row>
            {waitsOf(relative.id)}
          </li>
        ))}
      </ul>
      {relatives.length === 0 && <Muted small>No tiene familiares en el plan.</Muted>}
    </Card>
  );
}
