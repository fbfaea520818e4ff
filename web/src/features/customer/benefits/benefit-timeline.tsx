import { daysBetween, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import {
  benefitsOn,
  isWaitOver,
  type BenefitStanding,
} from '@cobijo/domain/cover/benefits/benefits';
import type { InsuredPerson } from '@cobijo/domain/cover/benefits/insured-people';
import { limitsLeft, type Counted } from '@cobijo/domain/cover/claims/limits';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { settings } from '@cobijo/domain/shared/settings';
import { Check, Clock, FileText, Pause, X, type LucideIcon } from 'lucide-react';
import { counted } from '@/lib/counted';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { BenefitItem } from './benefit-item';
import styles from './cover.module.css';

interface Milestone {
  title: string;
  note?: string;
  icon: LucideIcon;
  isAvailable?: true;
}

interface TimelineProps {
  term: TermSummary;
  person: InsuredPerson;
  claims: readonly Counted[];
  isCovered: boolean;
}

function milestoneOf(
  benefit: BenefitStanding,
  { person, isCovered }: TimelineProps,
  today: Day,
): Milestone {
  const { availableFrom, waitingDays } = benefit;
  if (isWaitOver(benefit, today) || (!availableFrom && waitingDays === 0)) {
    return isCovered
      ? { title: 'Disponible hoy', icon: Check, isAvailable: true }
      : { title: 'Al reanudarse la cobertura', icon: Pause };
  }
  if (!availableFrom) {
    return {
      title: 'Consulte su póliza',
      note: `Su alta es anterior a este sitio y no tenemos su fecha de ingreso. Cuente cada carencia desde la que figura en su póliza, o escríbanos a ${settings.emails.support}.`,
      icon: FileText,
    };
  }
  if (person.endsOn && person.endsOn <= availableFrom)
    return { title: 'Su cobertura termina antes de que rijan', icon: X };
  const daysLeft = daysBetween(today, availableFrom);
  return {
    title: `Desde el ${formatDay(availableFrom)}`,
    note: daysLeft === 1 ? 'Mañana' : `Faltan ${counted(daysLeft, 'día', 'días')}`,
    icon: Clock,
  };
}

export function BenefitTimeline(props: TimelineProps) {
  const today = useToday();
  const left = limitsLeft(props.term, useMember().family, props.claims, props.person.id, today);
  const milestones = new Map<string, Milestone & { benefits: BenefitStanding[] }>();
  for (const benefit of benefitsOn(props.term.plans, props.person.enteredOn, today)) {
    const milestone = milestoneOf(benefit, props, today);
    const earlier = milestones.get(milestone.title)?.benefits ?? [];
    milestones.set(milestone.title, { ...milestone, benefits: [...earlier, benefit] });
  }
  const { used, year } = left;
  return (
    <>
      {Object.values(used).some(Boolean) && (
        <Notice>
          Ya descontamos sus siniestros aceptados de este año de póliza, que termina el{' '}
          {formatDay(year.through)}.
          {used.indemnity > 0 && ' El tope en pesos es uno solo para todas las indemnizaciones.'}
        </Notice>
      )}
      <ol className={styles.timeline}>
        {[...milestones.values()].map(({ title, note, icon: Icon, isAvailable, benefits }) => (
          <li key={title} className={styles.milestone} data-available={isAvailable}>
            <span className={styles.mark}>
              <Icon size={18} />
            </span>
            <div className={styles.when}>
              <h3>{title}</h3>
              {note && <Muted small>{note}</Muted>}
            </div>
            <ul className={styles.benefits} aria-label={title}>
              {benefits.map((benefit) => (
                <BenefitItem
                  key={benefit.id}
                  benefit={benefit}
                  left={left}
                  endsOn={props.person.endsOn}
                />
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </>
  );
}
