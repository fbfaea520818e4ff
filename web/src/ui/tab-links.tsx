import { Link } from 'react-router-dom';
import styles from './tab-links.module.css';

interface Tab {
  /** The query string that opens it, such as `?ver=cerradas`. */
  search: string;
  label: string;
  /** Follows the label, unless it is zero. */
  count?: number;
}

interface TabLinksProps {
  label: string;
  tabs: Tab[];
  /** The `search` of the tab that is open. */
  current: string;
}

/** Sideways only, since `scrollIntoView` would move the page too. */
function centreInRow(tab: HTMLElement | null) {
  const row = tab?.parentElement;
  if (!tab || !row) return;
  const offset = tab.getBoundingClientRect().left - row.getBoundingClientRect().left;
  row.scrollLeft += offset - (row.clientWidth - tab.clientWidth) / 2;
}

/** The lists of one screen. They are links, so that a reload or Back returns to the same one. */
export const TabLinks = ({ label, tabs, current }: TabLinksProps) => (
  <nav aria-label={label} className={styles.tabs}>
    {tabs.map(({ search, label: name, count }) => (
      <Link
        key={search}
        to={{ search }}
        ref={search === current ? centreInRow : undefined}
        aria-current={search === current ? 'page' : undefined}
      >
        {name}
        {count ? ` (${count})` : ''}
      </Link>
    ))}
  </nav>
);
