// Who may collect, by the policy's order. Whatever rests on a paper needs a reviewer's approval.
import type { PayoutAccount } from '../../billing/payouts/records';
import { ADULT_AGE } from '../../catalogue/policy';
import { fullName, type Member } from '../../people/members/records';
import { HOLDER } from '../../people/members/relative';
import { ageOn, type Day } from '../../shared/calendar/days';
import { formatCuil } from '../../shared/identifiers/cuil';
import { invalidField, Refusal } from '../../shared/refusal';
import { settings } from '../../shared/settings';
import { PAYEE_CAPACITIES, type PayeeCapacity } from './labels';
import type { Claim, Payee } from './records';

type Holder = Pick<Member, 'firstName' | 'lastName' | 'cuil' | 'birthDate' | 'family' | 'terms'>;
type About = Pick<Claim, 'personId' | 'benefit'>;

export interface PayeeOption {
  capacity: PayeeCapacity;
  label: string;
  /** Whom we already know in that capacity, to fill the form with. Anyone else needs approval. */
  known: { holderName: string; taxId: string } | null;
}

const hasDied = ({ terms }: Holder) => terms.at(-1)?.ending?.reason === 'death';

/** A newborn's benefit is the holder's. Any other belongs to the insured person. */
const beneficiaryOf = (holder: Holder, { personId, benefit }: About) =>
  (benefit !== 'newborn' &&
    personId !== HOLDER &&
    holder.family.find(({ id }) => id === personId)) ||
  holder;

function capacitiesOf(holder: Holder, claim: About, today: Day): PayeeCapacity[] {
  const person = beneficiaryOf(holder, claim);
  const onDeath = ['surviving-partner', 'heir', 'facility'] as const;
  if (person === holder && hasDied(holder)) return [...onDeath];
  if (ageOn(person.birthDate, today) < ADULT_AGE) return ['parent', 'heir', 'facility'];
  return ['insured', 'partner', 'adult-child', 'guardian', ...onDeath];
}

/** The usual one comes first. */
export function payeeOptions(holder: Holder, claim: About, today: Day): PayeeOption[] {
  const known = (person: Pick<Holder, 'firstName' | 'lastName' | 'cuil'>) =>
    person.cuil ? { holderName: fullName(person), taxId: person.cuil } : null;
  return capacitiesOf(holder, claim, today).map((capacity) => ({
    capacity,
    label: PAYEE_CAPACITIES[capacity],
    known:
      capacity === 'insured'
        ? known(beneficiaryOf(holder, claim))
        : capacity === 'parent' && !hasDied(holder)
          ? known(holder)
          : null,
  }));
}

/**
 * A carer names only an account that we know to be the insured person's, or their parent's. Anyone
 * else is for a reviewer to record, unless the holder has died and there is no such account.
 */
export const payeeOptionsOfCarer = (holder: Holder, claim: About, today: Day): PayeeOption[] =>
  payeeOptions(holder, claim, today).filter(({ known }) => known !== null || hasDied(holder));

export function payeeFromCarer(holder: Holder, claim: About, input: PayeeInput, today: Day): Payee {
  const payee = payeeFrom(holder, claim, input, today);
  if (payee.approval === 'not-needed' || hasDied(holder)) return payee;
  throw new Refusal(
    'forbidden',
    `La indemnización se paga a una cuenta de la persona asegurada. Si no tiene una, escriba a ${settings.emails.support}.`,
  );
}

export type PayeeInput = PayoutAccount & { capacity?: PayeeCapacity };

export function payeeFrom(holder: Holder, claim: About, input: PayeeInput, today: Day): Payee {
  const options = payeeOptions(holder, claim, today);
  const option = options.find(({ capacity }) => capacity === (input.capacity ?? capacity));
  if (!option)
    throw invalidField('capacity', 'Según la póliza, este siniestro no se le paga a esa persona');
  const { capacity, known } = option;
  const { holderName, taxId, cbu } = input;
  if (capacity === 'insured' && known && known.taxId !== taxId)
    throw invalidField(
      'taxId',
      `La cuenta debe ser de ${known.holderName}, con CUIL ${formatCuil(known.taxId)}`,
    );
  const approval = known?.taxId === taxId ? 'not-needed' : 'pending';
  return { capacity, holderName, taxId, cbu, approval, givenOn: today };
}

/** An account of the holder's own, or of someone who collected for them, ends with their death. */
export function outlivesHolder(holder: Holder, claim: About, { capacity, taxId }: Payee): boolean {
  if (!hasDied(holder)) return true;
  if (beneficiaryOf(holder, claim) !== holder) return taxId !== holder.cuil;
  return ['surviving-partner', 'heir', 'facility'].includes(capacity);
}

/** The account that treasury may pay. It does not say in what capacity its holder collects. */
export function accountToPay({ payee }: Pick<Claim, 'payee'>): PayoutAccount | null {
  if (!payee || payee.approval === 'pending' || payee.approval === 'refused') return null;
  return { holderName: payee.holderName, taxId: payee.taxId, cbu: payee.cbu };
}
