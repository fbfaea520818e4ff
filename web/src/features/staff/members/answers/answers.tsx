import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { relativesIn } from '@cobijo/domain/cover/family/family-cover';
import { coveredThroughFact, dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { standingOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { explainCover } from '@cobijo/domain/support/answers/cover-answer';
import { debtAnswer } from '@cobijo/domain/support/answers/debt-answer';
import { ShieldCheck, ShieldOff, Wallet } from 'lucide-react';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { StateBadge } from '@/shared/cover/state-badge';
import { DebitStoppingNotice } from '@/shared/staff/debit-stopping-notice';
import { cx } from '@/ui/cx';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import tones from '@/ui/tones.module.css';
import styles from './answers.module.css';

const NAMES = new Intl.ListFormat('es-AR');

function CoverAnswer({ member }: { member: Member }) {
  const today = useToday();
  const standing = standingOn(member.membership, today);
  const hasCover = isCovered(standing.state);
  const family = NAMES.format(relativesIn(member, today, ['covered', 'suspended']).map(fullName));
  const Icon = hasCover ? ShieldCheck : ShieldOff;
  return (
    <section
      aria-label="Cobertura"
      className={cx(styles.answer, styles.filled, hasCover ? tones.success : tones.danger)}
    >
      <div className={styles.headline}>
        <Icon size={28} />
        <h2>{hasCover ? 'Hoy tiene cobertura' : 'Hoy no tiene cobertura'}</h2>
        <StateBadge state={shownStateOn(member.membership, today)} />
      </div>
      <p>
        {explainCover(member.membership, today)}{' '}
        {family && `${hasCover ? 'También cubre' : 'Tampoco cubre'} a ${family}.`}
      </p>
      {'term' in standing && (
        <DescriptionList
          layout="grid"
          items={[
            { term: 'Plan', value: planLabel(standing.plan) },
            { term: 'Póliza', value: standing.term.policyNumber },
            ...dueDateFact(standing.term),
            ...coveredThroughFact(standing.term, today),
          ]}
        />
      )}
    </section>
  );
}

function DebtAnswer({ member }: { member: Member }) {
  const today = useToday();
  const prices = usePrices();
  if (prices.status !== 'ready') return <UnreadyView state={prices} />;
  const { isOverdue, headline, sentences } = debtAnswer(member, prices.prices.list, today);
  return (
    <section
      aria-label="Deuda"
      className={cx(styles.answer, isOverdue ? cx(styles.filled, tones.warning) : tones.neutral)}
    >
      <div className={styles.headline}>
        <Wallet size={28} />
        <h2>{headline}</h2>
      </div>
      <p>{sentences.join(' ')}</p>
      <Muted small>Código de referencia: {member.referenceCode}</Muted>
    </section>
  );
}

/** What a caller asks first. It stays above every tab. */
export const Answers = ({ member }: { member: Member }) => (
  <>
    <div className={styles.answers}>
      <CoverAnswer member={member} />
      <DebtAnswer member={member} />
    </div>
    <DebitStoppingNotice member={member} />
  </>
);
