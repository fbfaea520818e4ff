// Whoever accepted a debt or entered its account leaves the paying to a colleague.
import type { Payout } from './records';

type Hands = Pick<Payout, 'acceptedBy' | 'accountEnteredBy'>;

export const hadHandIn = ({ acceptedBy = [], accountEnteredBy }: Hands, uid: string) =>
  accountEnteredBy === uid || acceptedBy.includes(uid);

const whatTheyDid = ({ acceptedBy }: Hands, uid: string) =>
  acceptedBy?.includes(uid) ? 'Usted aprobó este pago' : 'Usted cargó esta cuenta';

/** Why `uid` may not pay it, or null. `payers` is everyone whose role lets them pay. */
export function dutyProblem(payout: Hands, uid: string, payers: readonly string[]): string | null {
  const isLeftToAnother = hadHandIn(payout, uid) && payers.some((each) => !hadHandIn(payout, each));
  return isLeftToAnother
    ? `${whatTheyDid(payout, uid)}, así que debe pagarlo otra persona de Tesorería o Dirección.`
    : null;
}
