import type { Transfer, TransferStatus } from '@cobijo/domain/billing/transfers/records';
import { useEffect, useRef, type FocusEvent, type KeyboardEvent, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const ROW = '[data-transfer]';
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const VERDICTS: Record<string, TransferStatus> = { a: 'aprobada', r: 'rechazada', p: 'pendiente' };

const rowsOf = (table: HTMLElement | null) => [...(table?.querySelectorAll(ROW) ?? [])];

/** A row is entered by its holder's name, where no key saves anything. */
export function focusRow(table: HTMLElement | null, index: number, options?: FocusOptions) {
  rowsOf(table)[index]?.querySelector('a')?.focus(options);
}

/** The table's handlers: arrows move between rows, and a letter picks a status without saving it. */
export function useRowKeys(
  table: RefObject<HTMLElement | null>,
  transfers: Transfer[],
  onPick: (transfer: Transfer, status: TransferStatus) => void,
) {
  const focused = useRef<{ id: string; revision: number; index: number } | null>(null);
  const indexOf = (target: Element) =>
    rowsOf(table.current).findIndex((row) => row.contains(target));

  // A settled row leaves, or gets a new form, and the focus would go with it.
  useEffect(() => {
    const last = focused.current;
    if (!last || document.activeElement !== document.body) return;
    const index = transfers.findIndex(({ id }) => id === last.id);
    if (transfers[index]?.revision === last.revision) return;
    const next = index >= 0 ? index : Math.min(last.index, transfers.length - 1);
    focusRow(table.current, next, { preventScroll: true });
  }, [table, transfers]);

  function onFocus({ target }: FocusEvent) {
    const index = indexOf(target);
    const transfer = transfers[index];
    if (transfer) focused.current = { id: transfer.id, revision: transfer.revision, index };
  }

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const index = indexOf(target);
    const transfer = transfers[index];
    if (!transfer || event.ctrlKey || event.metaKey || event.altKey) return;
    // Fields and dialogs keep their own keys.
    if (target.closest('input, select, textarea, dialog')) return;
    const [step, status] = [STEPS[event.key], VERDICTS[event.key.toLowerCase()]];
    if (step) focusRow(table.current, index + step);
    if (status) {
      flushSync(() => onPick(transfer, status));
      const form = target.closest(ROW)?.querySelector('form');
      const next = form?.querySelector<HTMLElement>('textarea, [type="submit"]:enabled');
      if (next) next.focus();
      else focusRow(table.current, index);
    }
    if (step || status) event.preventDefault();
  }

  return { onFocus, onKeyDown };
}
