import type { Needed } from '@cobijo/domain/people/staff/permissions';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/session/use-may';

interface PermittedProps {
  to: Needed;
  /** For everyone else. Nothing by default. */
  otherwise?: ReactNode;
  children: ReactNode;
}

/** Leaves out a button, a link or a listener that would be refused. */
export const Permitted = ({ to, otherwise = null, children }: PermittedProps) =>
  useMay(to) ? children : otherwise;
