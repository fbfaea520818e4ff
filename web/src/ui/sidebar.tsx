import { LogOut, Menu, X, type LucideIcon } from 'lucide-react';
import { createContext, use, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount } from '@/lib/counted';
import { Logo } from './logo';
import styles from './sidebar.module.css';
import { useMenu } from './use-menu';

const CloseMenuContext = createContext<(() => void) | undefined>(undefined);

/** Holds a `Sidebar` and then a screen's `Main`. */
export const SidebarLayout = ({ children }: { children: ReactNode }) => (
  <div className={styles.layout}>{children}</div>
);

/** `meaning` follows the number for screen readers. */
export const SidebarCount = ({ count, meaning }: { count?: number; meaning: string }) =>
  count ? (
    <span className={styles.count}>
      {formatCount(count)}
      <span className="visually-hidden"> {meaning}</span>
    </span>
  ) : null;

interface SidebarEntryProps {
  /** Null for one that is announced and not built. */
  to: string | null;
  icon: LucideIcon;
  isCurrent?: boolean;
  children: ReactNode;
}

export function SidebarEntry({ to, icon: Icon, isCurrent, children }: SidebarEntryProps) {
  const close = use(CloseMenuContext);
  const content = (
    <>
      <Icon size={20} />
      {children}
    </>
  );
  return (
    <li>
      {to ? (
        <Link
          to={to}
          className={styles.item}
          aria-current={isCurrent ? 'page' : undefined}
          onClick={close}
        >
          {content}
        </Link>
      ) : (
        <button type="button" disabled className={styles.item}>
          {content}
        </button>
      )}
    </li>
  );
}

export const SidebarGroup = (props: { title?: string | null; children: ReactNode }) => (
  <div>
    {props.title && <p className={styles.group}>{props.title}</p>}
    <ul className={styles.entries}>{props.children}</ul>
  </div>
);

interface SidebarToolProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  shortcut: string;
}

/** A button that stays in reach while a phone's menu is folded, where only its icon shows. */
export const SidebarTool = ({ icon: Icon, label, shortcut, ...button }: SidebarToolProps) => (
  <button type="button" className={styles.tool} {...button}>
    <Icon size={20} />
    <span>{label}</span>
    <kbd aria-hidden>{shortcut}</kbd>
  </button>
);

interface SidebarProps {
  home: string;
  label: string;
  exitLabel: string;
  onExit: () => void;
  /** A `SidebarTool`. */
  tool?: ReactNode;
  children: ReactNode;
}

/** A column on a desk, and on a phone a bar whose menu unfolds beneath it. */
export function Sidebar({ home, label, exitLabel, onExit, tool, children }: SidebarProps) {
  const menuId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useMenu();
  const close = () => setOpen(false);
  return (
    <header
      className={styles.sidebar}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !isOpen) return;
        close();
        toggle.current?.focus();
      }}
    >
      <Link to={home} className={styles.logo} onClick={close}>
        <Logo tone="light" />
      </Link>
      {tool}
      <button
        ref={toggle}
        type="button"
        className={styles.toggle}
        aria-expanded={isOpen}
        aria-controls={menuId}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <X size={20} /> : <Menu size={20} />}
        Menú
      </button>
      <div id={menuId} className={styles.menu} data-open={isOpen}>
        <nav aria-label={label} className={styles.groups}>
          <CloseMenuContext value={close}>{children}</CloseMenuContext>
        </nav>
        <button type="button" className={styles.item} onClick={onExit}>
          <LogOut size={20} />
          {exitLabel}
        </button>
      </div>
    </header>
  );
}
