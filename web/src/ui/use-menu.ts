import { useState } from 'react';
import { useLocation } from 'react-router-dom';

/** Whether a phone's menu is open. Any move to another address closes it, Back and Forward too. */
export function useMenu() {
  const location = useLocation();
  const [openedAt, setOpenedAt] = useState<typeof location | null>(null);
  if (openedAt && openedAt !== location) setOpenedAt(null);
  return [
    openedAt === location,
    (isOpen: boolean) => setOpenedAt(isOpen ? location : null),
  ] as const;
}
