import type { Payout, PayoutAccount } from './records';

const isSameAccount = (a: PayoutAccount | null, b: PayoutAccount | null) =>
  a?.cbu === b?.cbu && a?.taxId === b?.taxId && a?.holderName === b?.holderName;

/** The payout with another account, or the same object if that is the one it has. */
export function withAccount(
  payout: Payout,
  account: PayoutAccount | null,
  enteredBy?: string,
): Payout {
  if (isSameAccount(payout.account, account)) return payout;
  const { accountEnteredBy: _, ...rest } = payout;
  const revision = payout.revision + 1;
  return {
    ...rest,
    account,
    revision,
    ...(account && enteredBy && { accountEnteredBy: enteredBy }),
  };
}
