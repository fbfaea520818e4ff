import { settings } from '@cobijo/domain/shared/settings';
import { useEffect, type ReactNode } from 'react';

export const MAIN_ID = 'contenido';

export const documentTitle = (title: string) => `${title} · ${settings.brand}`;

let hasHadFocus = false;

function noteFocus() {
  hasHadFocus = true;
}

interface MainProps {
  title: string;
  className?: string;
  children: ReactNode;
}

/** Every screen has one: it names the tab and is where the skip link lands. */
export function Main({ title, className, children }: MainProps) {
  useEffect(() => {
    document.title = documentTitle(title);
  }, [title]);
  // When one screen replaces another, the focused control goes with it. A fresh page is left alone.
  useEffect(() => {
    document.addEventListener('focusin', noteFocus, { once: true });
    if (hasHadFocus && document.activeElement === document.body) {
      document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <main id={MAIN_ID} tabIndex={-1} className={className}>
      {children}
    </main>
  );
}
