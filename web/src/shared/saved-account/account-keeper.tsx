import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { installOfflineWorker } from '@/lib/offline-worker';
import { useSession } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useInsuredCards } from '../cards/use-insured-cards';
import { forgetSavedAccount, savedAccount, savedPeople } from './saved-account';
import { savedAccountOf, savedPeopleOf } from './saved-account-of';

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
  const { member, carer } =
    session.status === 'signed-in' && session.role === 'customer' ? session : {};

  // Only a change is news from the server. A lost connection repeats the record, and a new day
  // changes nothing in it, so neither may move the saved time.
  const news = useMemo(() => JSON.stringify([member, carer]), [member, carer]);
  const keep = useEffectEvent(() => {
    const own = carer ?? member;
    if (!own) return void forgetSavedAccount();
    const at = new Date().toISOString();
    const account = savedAccountOf(own, today, at);
    const other =
      carer && member ? { id: member.id, account: savedAccountOf(member, today, at, true) } : null;
    const people = savedPeopleOf(own, savedPeople.get(), other);
    if (!account && !people?.accounts.length) return void forgetSavedAccount();
    if (account) savedAccount.set(account);
    else savedAccount.clear();
    if (people) savedPeople.set(people);
    else savedPeople.clear();
    void installOfflineWorker().then(setInstalled);
  });
  useEffect(() => {
    if (isKnown) keep();
  }, [isKnown, news]);

  return member && isInstalled ? <IssueCodes key={member.id} /> : null;
}
