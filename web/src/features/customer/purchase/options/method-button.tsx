import { ChevronRight } from 'lucide-react';
import { Spinner } from '@/ui/spinner';
import styles from './options.module.css';
import type { PaymentWay } from './use-payment-ways';

export const MethodButton = ({ title, description, icon: Icon, state, start }: PaymentWay) => (
  <li>
    <button
      type="button"
      className={styles.method}
      data-state={state}
      aria-disabled={state !== 'ready'}
      onClick={state === 'ready' ? start : undefined}
    >
      <Icon size={24} />
      <span>
        <strong>{title}</strong> {description}
      </span>
      {state === 'busy' ? <Spinner /> : state !== 'unavailable' && <ChevronRight size={20} />}
    </button>
  </li>
);
