import { pesos, sumOf, type Centavos } from '@cobijo/domain/shared/money';
import { array, number, object, string } from 'yup';

const charges = object({
  charges_details: array(
    object({
      type: string().nullable(),
      accounts: object({ from: string().nullable() }),
      amounts: object({ original: number().required(), refunded: number().nullable() }),
    }),
  ).required(),
});

const fees = object({
  fee_details: array(
    object({ amount: number().required(), fee_payer: string().nullable() }),
  ).required(),
});

/**
 * The fees that a payment cost us. Its charges come first, since they also say what a refund gave
 * back. Null when neither list can be read, which must never hold up the payment itself.
 */
export function readFee(answer: unknown): Centavos | null {
  const ours = (charges.isValidSync(answer) ? charges.cast(answer).charges_details : []).filter(
    ({ type, accounts }) => type === 'fee' && accounts.from === 'collector',
  );
  if (ours.length > 0)
    return sumOf(ours.map(({ amounts }) => pesos(amounts.original) - pesos(amounts.refunded ?? 0)));
  if (!fees.isValidSync(answer)) return null;
  const listed = fees.cast(answer).fee_details.filter((fee) => fee.fee_payer === 'collector');
  return sumOf(listed.map(({ amount }) => pesos(amount)));
}
