import { HandCoins, Pill, Stethoscope } from 'lucide-react';
import { HIGHLIGHTS } from '@/content/home';
import { Container } from '@/ui/layout';
import styles from './highlights.module.css';

const ITEMS = [
  { Icon: Stethoscope, ...HIGHLIGHTS.consultation },
  { Icon: HandCoins, ...HIGHLIGHTS.indemnity },
  { Icon: Pill, ...HIGHLIGHTS.pharmacy },
];

export const Highlights = () => (
  <div className={styles.band}>
    <Container>
      <ul className={styles.list}>
        {ITEMS.map(({ Icon, title, text }) => (
          <li key={title}>
            <span className={styles.icon}>
              <Icon />
            </span>
            <p>
              <strong>{title}</strong>
              {text}
            </p>
          </li>
        ))}
      </ul>
    </Container>
  </div>
);
