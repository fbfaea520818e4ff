import { fullName, type Member } from '../../people/members/records';
import { formatCuil } from '../../shared/identifiers/cuil';
import { ERASED_NAME } from '../../shared/personal-data/declaration';
import { invalidField, Refusal } from '../../shared/refusal';
import { isSameAccount } from './amend';
import { batchCodeOf } from './filing';
import type { Payout, PayoutAccount } from './records';

type Holder = Pick<Member, 'firstName' | 'lastName' | 'cuil' | 'terms'>;

export const hasDied = ({ terms }: Pick<Member, 'terms'>) =>
  terms.at(-1)?.ending?.reason === 'death';

/** Whether a member can give the account by themselves, which takes a CUIL to hold it against. */
export const givesOwnAccount = (holder: Holder) => !hasDied(holder) && holder.cuil !== '';

/** It names the holder, since a carer reads it too and must not give their own. */
export const accountWantedOf = (holder: Holder) =>
  `el CBU o CVU de una cuenta a nombre de ${fullName(holder)}`;

export const ASK_STAFF_FOR_ACCOUNT =
  'Escríbanos o llámenos para indicar la cuenta: necesitamos comprobar a quién corresponde el dinero.';

/** A member's own word is enough only for an account of theirs. */
export function checkOwnAccount(holder: Holder, { taxId }: PayoutAccount): void {
  if (!givesOwnAccount(holder)) throw new Refusal('conflict', ASK_STAFF_FOR_ACCOUNT);
  if (taxId !== holder.cuil)
    throw invalidField(
      'taxId',
      `La cuenta debe ser de ${fullName(holder)}, con CUIL ${formatCuil(holder.cuil)}`,
    );
}

/** Staff may name anyone, but not a holder who has died. */
export function checkRecordedAccount(holder: Holder | null, { taxId }: PayoutAccount): void {
  if (holder && hasDied(holder) && taxId === holder.cuil)
    throw invalidField(
      'taxId',
      'El titular falleció: indique la cuenta de quien cobra en su lugar',
    );
}

export const isOfErasedMember = ({ memberId, name }: Payout) =>
  memberId !== null && name === ERASED_NAME;

/** A claim keeps its own account, unless it was erased with its member. */
export const takesAccountDirectly = ({ source }: Payout, isErased: boolean) =>
  source.kind === 'refund' || (source.kind === 'claim' && isErased);

/** Whether a payout's account is to change. Throws if it may not. */
export function isNewRefundAccount(
  payout: Payout,
  account: PayoutAccount,
  by: 'member' | 'staff',
  isErased = false,
): boolean {
  if (!takesAccountDirectly(payout, isErased))
    throw new Refusal('conflict', 'Aquí solo se indica la cuenta de un reintegro.');
  if (isSameAccount(payout.account, account)) return false;
  if (payout.status !== 'due' || payout.amount === 0)
    throw new Refusal(
      'conflict',
      payout.source.kind === 'refund'
        ? 'Ese reintegro ya no está pendiente.'
        : 'Ese pago ya no está pendiente.',
    );
  if (payout.filed)
    throw new Refusal(
      'conflict',
      by === 'member'
        ? 'La transferencia ya está en camino, así que la cuenta no se puede cambiar. Si es un error, escríbanos.'
        : `Ya salió en el lote ${batchCodeOf(payout.filed.reference)}. Para cambiar la cuenta, Tesorería debe quitarlo del lote.`,
    );
  return true;
}

/** The refunds that their member is still to receive. */
export const isAwaitedRefund = ({ source, status, amount }: Payout) =>
  source.kind === 'refund' && status === 'due' && amount > 0;

export const hasBounced = ({ undone }: Payout) => undone?.at(-1)?.cause === 'returned';
