import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import { isCovered } from '@cobijo/domain/membership/states';
import type { MembershipState } from '@cobijo/domain/membership/types';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { cx } from '@/ui/cx';
import styles from './home.module.css';

export function CoverStatus({ state }: { state: MembershipState }) {
  const { title, detail } = coverHeadline(useMember(), useToday());
  const Icon = isCovered(state) ? ShieldCheck : ShieldOff;
  return (
    <div className={cx(styles.status, isCovered(state) && styles.covered)}>
      <span className={styles.shield}>
        <Icon size={26} />
      </span>
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
    </div>
  );
}
