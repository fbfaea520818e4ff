import { Globe } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { IN_PLACE } from '@/lib/paths';
import styles from './language-select.module.css';
import { TRANSLATED_PAGES } from './translations';

/** Each language has an address of its own, so it can be shared, reloaded and indexed. */
export function LanguageSelect({ label, path }: { label: string; path: string }) {
  const navigate = useNavigate();
  return (
    <div className={styles.language}>
      <Globe size={18} />
      <select
        aria-label={label}
        value={path}
        onChange={({ target }) => void navigate(target.value, { replace: true, state: IN_PLACE })}
      >
        {TRANSLATED_PAGES.map((page) => (
          <option key={page.tag} value={page.path} lang={page.tag}>
            {page.name}
          </option>
        ))}
      </select>
    </div>
  );
}
