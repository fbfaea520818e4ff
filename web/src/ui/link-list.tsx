import { ChevronRight, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './link-list.module.css';

export interface ListedLink {
  to: string;
  icon: LucideIcon;
  title: string;
  text?: string;
}

/** A menu of screens, one to a row. */
export const LinkList = ({ links }: { links: (ListedLink | false)[] }) => (
  <ul className={styles.list}>
    {links
      .filter((link) => link !== false)
      .map(({ to, icon: Icon, title, text }) => (
        <li key={title}>
          <Link to={to} className={styles.link}>
            <Icon size={22} />
            <span>
              <strong>{title}</strong> {text}
            </span>
            <ChevronRight size={20} />
          </Link>
        </li>
      ))}
  </ul>
);
