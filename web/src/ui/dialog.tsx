import { X } from 'lucide-react';
import { useContext, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './button';
import { cx } from './cx';
import styles from './dialog.module.css';
import { OwnerSlotsContext } from './owner-slots';
import { Toasts } from './toasts';

interface DialogProps {
  title: string;
  onClose: () => void;
  closeLabel?: string;
  actions?: ReactNode;
  size?: 'md' | 'lg';
  /** Keeps it at the top, still while its content grows and clear of a phone's keyboard. */
  isAtTop?: boolean;
  children?: ReactNode;
}

/** A modal that is open for as long as it is mounted. On a phone it is a bottom sheet. */
export function Dialog({
  title,
  onClose,
  closeLabel = 'Cerrar',
  actions,
  size = 'md',
  isAtTop,
  children,
}: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  const owner = useContext(OwnerSlotsContext);

  // A layout effect closes it while it is still in the page, which is when the browser returns focus.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={cx(styles.dialog, styles[size], isAtTop && styles.atTop)}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) onClose();
      }}
      // Selecting text and letting go outside is also a click on the backdrop, and must not close.
      onPointerDown={({ target }) => {
        pressedBackdrop.current = target === ref.current;
      }}
      onClick={({ target }) => {
        if (pressedBackdrop.current && target === ref.current) onClose();
      }}
    >
      <div className={styles.panel}>
        <div className={styles.heading}>
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon={X} label={closeLabel} className={styles.close} onClick={onClose} />
        </div>
        {owner && <owner.Tag />}
        {children}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      <Toasts />
    </dialog>
  );
}
