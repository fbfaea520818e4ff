import { searchTermsOf } from '../../people/members/member-search';
import { dniOf } from '../../shared/identifiers/cuil';
import { keyMapOf, searchKeys } from '../../shared/identifiers/search-keys';
import { formatMoney } from '../../shared/money';
import { ERASED_NAME } from '../../shared/personal-data/declaration';
import { plainReference } from './bank-reference';
import type { Transfer } from './records';

/** The transfer with what it can be found by. That of an erased member is found by nothing. */
export function withSearchWords(transfer: Transfer): Transfer {
  const { holder, bankReference, amount } = transfer;
  const { name, email, cuil, referenceCode } = holder;
  if (name === ERASED_NAME && !email) return { ...transfer, searchWords: {} };
  const spellings = [
    bankReference,
    plainReference(bankReference),
    formatMoney(amount),
    (amount / 100).toFixed(2).replace('.', ','),
    email.replace(/@.*/, ''),
  ];
  const searchWords = keyMapOf([
    ...searchKeys(name, [email, cuil, dniOf(cuil), referenceCode, plainReference(bankReference)]),
    // Read as a search reads them, so that typing what the row shows finds it.
    ...spellings.flatMap(searchTermsOf),
  ]);
  return { ...transfer, searchWords };
}
