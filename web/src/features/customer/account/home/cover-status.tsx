import { isCovered } from '@cobijo/domain/membership/states';
import type { MembershipState } from '@cobijo/domain/membership/types';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import { cx } from '@/ui/cx';
import styles from './home.module.css';

interface CoverStatusProps {
  state: MembershipState;
  headline: { title: string; detail: string };
}

export function CoverStatus({ state, headline: { title, detail } }: CoverStatusProps) {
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
