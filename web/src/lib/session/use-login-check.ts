import { useEffect } from 'react';
import { auth } from '../firebase/auth';

/** An erasure removes the profile first, and the login a moment later. */
const CHECK_AFTER_MS = [0, 2000, 10_000];

/** A token outlives its login by up to an hour. Asking Auth about one that is gone signs it out. */
export function useLoginCheck(lacksProfile: boolean): void {
  useEffect(() => {
    const check = () => void auth.currentUser?.reload().catch(() => null);
    const timers = lacksProfile ? CHECK_AFTER_MS.map((wait) => setTimeout(check, wait)) : [];
    return () => timers.forEach(clearTimeout);
  }, [lacksProfile]);
}
