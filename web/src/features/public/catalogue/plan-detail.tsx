import type { Plan } from '@cobijo/domain/catalogue/plans';
import styles from './plan-detail.module.css';

export const PlanDetail = ({ plan }: { plan: Plan }) => (
  <dl className={styles.detail}>
    {plan.detail.map(({ title, description }) => (
      <div key={title}>
        <dt>{title}</dt>
        <dd>{description}</dd>
      </div>
    ))}
  </dl>
);
