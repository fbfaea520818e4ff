import { multiFactor, onIdTokenChanged, type PhoneMultiFactorInfo, type User } from 'firebase/auth';
import { useEffect, useState } from 'react';
import { auth } from '../firebase/auth';

interface SecondFactor {
  /** The phone that gets this person's codes. */
  phone: string | null;
  /** Whether this session gave a code. */
  hasSecondFactor: boolean;
  /** What its token tells the Storage rules of the team's policy. */
  isClaimed: boolean;
}

async function secondFactorOf(user: User): Promise<SecondFactor> {
  const { signInSecondFactor, claims } = await user.getIdTokenResult();
  const factor = multiFactor(user).enrolledFactors[0] as PhoneMultiFactorInfo | undefined;
  return {
    phone: factor?.phoneNumber ?? null,
    hasSecondFactor: Boolean(signInSecondFactor),
    isClaimed: claims.needsSecondFactor === true,
  };
}

/** Null until the token has been read. Offline there may be none, and the next one is heard. */
export function useSecondFactor(): SecondFactor | null {
  const [state, setState] = useState<SecondFactor | null>(null);
  useEffect(
    () =>
      onIdTokenChanged(auth, (user) => {
        if (user) secondFactorOf(user).then(setState, () => null);
      }),
    [],
  );
  return state;
}
