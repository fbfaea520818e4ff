import { useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { Notice } from '@/ui/notice';
import { useIsRetry } from '../retry';

/** Paying for another plan or billing replaces the open order, for which money may be on its way. */
export function AlreadyTransferred() {
  // As it stood on arrival, so that placing an order here does not shift the page.
  const [hadOrder] = useState(useMember().openOrderId !== null);
  const isRetry = useIsRetry();
  if (!hadOrder || isRetry) return null;
  return (
    <Notice>
      ¿Ya transfirió? <Link to={paths.transfer}>Avísenos de esa transferencia</Link> en lugar de
      pagar de nuevo.
    </Notice>
  );
}
