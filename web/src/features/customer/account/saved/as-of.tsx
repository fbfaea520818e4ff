import type { SavedAccount } from '@/shared/saved-account/saved-account';
import { Muted } from '@/ui/layout';

export interface SavedProps {
  saved: SavedAccount;
  /** The server cannot be reached. Otherwise its answer is on the way. */
  isOffline: boolean;
}

export const AsOf = ({ saved, isOffline }: SavedProps) => (
  <Muted small role="status">
    <strong>Datos del {saved.asOf}.</strong> {isOffline ? 'Sin conexión.' : 'Actualizando…'}
  </Muted>
);
