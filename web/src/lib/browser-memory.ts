// What the site keeps in local storage, beside the saved account. None of it grants anything.
import { PLAN_IDS } from '@cobijo/domain/catalogue/plans';
import {
  BUYER_BILLINGS,
  type BuyerBilling,
  type PlanChoice,
} from '@cobijo/domain/catalogue/prices';
import { useSyncExternalStore } from 'react';

const ACCOUNT_ROLES = ['customer', 'admin', 'producer'] as const;
export type AccountRole = (typeof ACCOUNT_ROLES)[number];

interface Slot<Value> {
  get: () => Value | null;
  set: (value: Value) => void;
  clear: () => void;
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

export function slot<Value>(
  key: string,
  isValid: (stored: unknown) => stored is Value,
): Slot<Value> {
  // Where storage is blocked or full, the value lives here until the page closes.
  let isUnstored = false;
  let known: { text: string | null; value: Value | null } = { text: null, value: null };

  function get() {
    if (isUnstored) return known.value;
    try {
      const text = localStorage.getItem(key);
      if (text === known.text) return known.value;
      const stored: unknown = JSON.parse(text ?? 'null');
      known = { text, value: isValid(stored) ? stored : null };
      return known.value;
    } catch {
      return null;
    }
  }

  function write(value: Value | null) {
    const text = value === null ? null : JSON.stringify(value);
    if (text !== known.text) known = { text, value };
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      isUnstored = false;
    } catch {
      isUnstored = true;
    }
    for (const listener of listeners) listener();
  }

  return { get, set: write, clear: () => write(null) };
}

export const isRecord = (stored: unknown): stored is Record<string, unknown> =>
  typeof stored === 'object' && stored !== null;
const isAmong = (options: readonly unknown[], stored: unknown) => options.includes(stored);

export const planChoice = slot(
  'plan',
  (stored): stored is PlanChoice<BuyerBilling> =>
    isRecord(stored) && isAmong(PLAN_IDS, stored.planId) && isAmong(BUYER_BILLINGS, stored.billing),
);

/** The DNI of the producer whose link brought the visitor. */
export const referringProducer = slot('producer', (stored) => typeof stored === 'string');

/** Lets public pages greet a signed-in user without loading Firebase. */
export const signedInHint = slot(
  'signed-in',
  (stored): stored is { uid: string; role: AccountRole } =>
    isRecord(stored) && typeof stored.uid === 'string' && isAmong(ACCOUNT_ROLES, stored.role),
);

export const rememberPlan = (
  planId: PlanChoice['planId'],
  billing = planChoice.get()?.billing ?? 'monthly',
) => planChoice.set({ planId, billing });

/** Null while prerendering and hydrating. Follows changes made in other tabs too. */
export const useRemembered = <Value>({ get }: Slot<Value>) =>
  useSyncExternalStore(subscribe, get, () => null);
