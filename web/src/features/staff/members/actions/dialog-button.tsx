import { useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/ui/button';
import styles from './dialog-button.module.css';

type ActionProps = ButtonProps & {
  label: string;
  /** Nothing is left to do. It stays in the page, so that the focus can come back to it. */
  isSpent?: boolean;
  dialog: (close: () => void) => ReactNode;
};

/** A button, and the dialog that it opens. */
export function Action({ label, isSpent, dialog, ...button }: ActionProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        aria-disabled={isSpent}
        className={isSpent ? styles.spent : undefined}
        onClick={() => setOpen(!isSpent)}
        {...button}
      >
        {label}
      </Button>
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
