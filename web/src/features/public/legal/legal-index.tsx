import { ChevronDown, List, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Part } from '@/content/legal/document';
import { Button, IconButton } from '@/ui/button';
import styles from './legal-index.module.css';
import { useCurrentArticle } from './use-current-article';

const INDEX_ID = 'indice';

/** An index this short fits on screen with every part unfolded. */
const MAX_UNFOLDED_ENTRIES = 16;

/** Scrolls the index alone: `scrollIntoView` would move the page too. */
function revealCurrent(index: HTMLElement | null) {
  const entry = index?.querySelector<HTMLElement>('[aria-current]');
  if (index && entry) index.scrollTop = entry.offsetTop - index.clientHeight / 2;
}

/** Beside the text on a desk. On a phone it is a native popover, which opens without script. */
export function LegalIndex({ parts }: { parts: Part[] }) {
  const index = useRef<HTMLElement>(null);
  const current = useCurrentArticle(parts);
  const currentPart =
    parts.find(({ articles }) => articles.some(({ id }) => id === current)) ?? parts[0];
  const isShort = parts.flatMap(({ articles }) => articles).length <= MAX_UNFOLDED_ENTRIES;

  useEffect(() => {
    // Under the pointer it stays put, or an entry would slip away as it is clicked.
    if (!index.current?.matches(':hover')) revealCurrent(index.current);
  }, [current]);

  function close() {
    if (index.current?.popover) index.current.togglePopover(false);
  }

  return (
    <>
      <Button icon={List} className={styles.opener} popoverTarget={INDEX_ID}>
        Índice
      </Button>
      <nav
        ref={index}
        id={INDEX_ID}
        popover="auto"
        aria-label="Índice"
        className={styles.index}
        onToggle={({ target }) => target === index.current && revealCurrent(index.current)}
      >
        <div className={styles.bar}>
          <p>Índice</p>
          <IconButton
            icon={X}
            label="Cerrar el índice"
            className={styles.closer}
            popoverTarget={INDEX_ID}
          />
        </div>
        {parts.map((part) => (
          <details key={part.id} open={isShort || part === currentPart}>
            <summary>
              {part.title}
              <ChevronDown size={18} />
            </summary>
            <ol>
              {part.articles.map(({ id, title }, position) => (
                <li key={id}>
                  <a
                    href={`#${id}`}
                    aria-current={id === current ? 'location' : undefined}
                    onClick={close}
                  >
                    {part.numberedAs && <span className={styles.number}>{position + 1}. </span>}
                    {title}
                  </a>
                </li>
              ))}
            </ol>
          </details>
        ))}
      </nav>
    </>
  );
}
