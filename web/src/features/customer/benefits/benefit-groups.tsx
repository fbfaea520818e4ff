import { HOSPITAL_STAY, PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import { availabilityOn, type Availability } from '@cobijo/domain/cover/benefits/availability';
import type { BenefitId } from '@cobijo/domain/cover/benefits/benefits';
import type { InsuredPerson } from '@cobijo/domain/cover/benefits/insured-people';
import { limitsLeft, type Counted } from '@cobijo/domain/cover/claims/limits';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Check, Clock, X, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { cx } from '@/ui/cx';
import { Muted } from '@/ui/layout';
import styles from './benefit-groups.module.css';
import { Exclusions } from './exclusions';

const EVERYDAY_NAMES: Record<BenefitId, string> = {
  consultation: 'Médico por videollamada',
  pharmacy: `${PHARMACY_DISCOUNT_PERCENT}% menos en farmacias`,
  fracture: 'Fracturas',
  'serious-illness': 'Enfermedades graves',
  'renal-failure': 'Insuficiencia renal',
  surgery: 'Operaciones',
  'daily-allowance': 'Dinero por día de internación',
  'long-term-care': 'Cuidados prolongados',
  prostheses: 'Prótesis',
  transplant: 'Trasplantes',
  'uterine-evacuation': 'Evacuación uterina (2.º trimestre)',
  'cardiac-and-birth': 'Operaciones del corazón y parto',
  newborn: 'Internación del recién nacido',
  oncology: 'Medicamentos contra el cáncer',
  histocompatibility: 'Estudios de compatibilidad para trasplantes',
};

function captionOf(availability: Availability): string {
  switch (availability.when) {
    case 'now':
      return '';
    case 'if-waited':
      return 'Si ya cumplió la espera: su fecha de ingreso está en su póliza original';
    case 'on-paying':
      return 'Cuando se ponga al día';
    case 'from':
      return `Desde el ${formatDay(availability.day)}${availability.isUsedUp ? ', porque ya usó su tope' : ''}`;
    case 'never':
      return 'Su cobertura termina antes de que pueda usarlas';
  }
}

type Item = Availability & { id: BenefitId };

const dayOf = (item: Item) => (item.when === 'from' ? item.day : '');

/** The benefits under each of their captions, soonest first. */
function Names({ items }: { items: Item[] }) {
  const sorted = items.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
  return [...new Set(sorted.map(captionOf))].map((caption) => (
    <div key={caption}>
      {caption && <p className={styles.caption}>{caption}</p>}
      <ul className={caption ? styles.names : styles.chips}>
        {sorted
          .filter((item) => captionOf(item) === caption)
          .map(({ id }) => (
            <li key={id}>{EVERYDAY_NAMES[id]}</li>
          ))}
      </ul>
    </div>
  ));
}

interface GroupProps {
  title: string;
  icon: LucideIcon;
  tone: 'now' | 'soon' | 'never';
  children: ReactNode;
}

function Group({ title, icon: Icon, tone, children }: GroupProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={cx(styles.group, styles[tone])}>
      <h3 id={titleId}>
        <span className={styles.mark}>
          <Icon size={16} strokeWidth={3} />
        </span>
        {title}
      </h3>
      {children}
    </section>
  );
}

interface BenefitGroupsProps {
  term: TermSummary;
  person: InsuredPerson;
  claims: readonly Counted[];
}

export function BenefitGroups({ term, person, claims }: BenefitGroupsProps) {
  const today = useToday();
  const left = limitsLeft(term, useMember().family, claims, person.id, today);
  const all = availabilityOn(term, person, left, today);
  const those = (...whens: Availability['when'][]) =>
    all.filter(({ when }) => whens.includes(when));
  const [now, soon] = [those('now', 'if-waited'), those('on-paying', 'from')];
  return (
    <>
      <Group title="Ya disponible" icon={Check} tone="now">
        <Names items={now} />
        <Muted small>
          {now.length === 0
            ? 'Nada, mientras la cobertura esté suspendida.'
            : 'Salvo el médico y la farmacia, el plan le paga dinero, hasta un tope.'}
        </Muted>
      </Group>
      <Group title="Próximamente" icon={Clock} tone="soon">
        <Names items={soon} />
        {soon.length === 0 && <Muted small>No hay ninguna cobertura por empezar.</Muted>}
      </Group>
      <Group title="No incluido" icon={X} tone="never">
        <Exclusions termId={term.id} personId={person.id} />
        <Names items={those('never')} />
        <ul className={styles.plain}>
          {!term.declarationId && <li>Lo que excluya su póliza original.</li>}
          <li>Internaciones de 1 a {HOSPITAL_STAY.firstPaidDay - 1} días.</li>
          <li>Lo que ocurra antes de la fecha en que rige cada cobertura.</li>
          <li>
            Lo causado por deportes o trabajos peligrosos, abuso de alcohol o drogas, epidemias y{' '}
            <Link to={`${paths.terms}#exclusiones`}>otras exclusiones</Link>.
          </li>
        </ul>
      </Group>
    </>
  );
}
