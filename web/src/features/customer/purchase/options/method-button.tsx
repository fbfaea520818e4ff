import { ChevronRight, type LucideIcon } from 'lucide-react';
import { Spinner } from '@/ui/spinner';
import styles from './options.module.css';

interface MethodButtonProps {
  title: string;
  description: string;
  icon: LucideIcon;
  /** `waiting` while another method is starting. */
  state: 'ready' | 'busy' | 'waiting' | 'unavailable';
  onClick: () => void;
}

export const MethodButton = ({
  title,
  description,
  icon: Icon,
  state,
  onClick,
}: MethodButtonProps) => (
  <li>
    <button
      type="button"
      className={styles.method}
      data-state={state}
      aria-disabled={state !== 'ready'}
      onClick={state === 'ready' ? onClick : undefined}
    >
      <Icon size={24} />
      <span>
        <strong>{title}</strong> {description}
      </span>
      {state === 'busy' ? <Spinner /> : state !== 'unavailable' && <ChevronRight size={20} />}
    </button>
  </li>
);
