import { createContext, type ComponentType } from 'react';

interface OwnerSlots {
  Switch: ComponentType<{ className?: string }>;
  Tag: ComponentType;
}

/** How a page and a dialog say whose account is open. Handed down, so the home page need not load it. */
export const OwnerSlotsContext = createContext<OwnerSlots | null>(null);
