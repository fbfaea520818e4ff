import { useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from '@/ui/button';
import styles from './dialog-button.module.css';

type DialogButtonProps = ButtonProps & {
  label: string;
  /** Nothing is left to do. It stays in the page, so that the focus can come back to it. */
  isSpent?: boolean;
  dialog: (close: () => void) => ReactNode;
};

/** A button, and the dialog that it opens. */
export function DialogButton({ label, isSpent, dialog, ...button }: DialogButtonProps) {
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
