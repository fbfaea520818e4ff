import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { installOfflineWorker } from '@/lib/offline-worker';
import { useSession } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useInsuredCards } from '../cards/use-insured-cards';
import { forgetSavedAccount, savedAccount } from './saved-account';
import { savedAccountOf } from './saved-account-of';

/** So that a card has its QR offline, even if it was never opened. */
function IssueCodes() {
  useInsuredCards();
  return null;
}

/** Draws nothing. Saves the account at each answer of the server, and forgets it with the session. */
export function AccountKeeper() {
  const session = useSession();
  const today = useToday();
  const [isInstalled, setInstalled] = useState(false);
  const isKnown = session.status === 'signed-in' || session.status === 'signed-out';
  const member = session.status === 'signed-in' && session.role === 'customer' && session.member;

  // Only a change is news from the server. A lost connection repeats the record, and a new day
  // changes nothing in it, so neither may move the saved time.
  const news = useMemo(() => JSON.stringify(member), [member]);
  const keep = useEffectEvent(() => {
    const account = member && savedAccountOf(member, today, new Date().toISOString());
    if (!account) return void forgetSavedAccount();
    savedAccount.set(account);
    void installOfflineWorker().then(setInstalled);
  });
  useEffect(() => {
    if (isKnown) keep();
  }, [isKnown, news]);

  return member && isInstalled ? <IssueCodes /> : null;
}
