import { object, type InferType } from 'yup';
import { accountFields } from '../../billing/payouts/account-fields';
import { addMonths, monthOf, type Day } from '../../shared/calendar/days';
import { rate, rateOf } from '../../shared/rate';
import { oneOf, text } from '../../shared/schema/fields';
import { month, optionalMonth } from '../../shared/schema/month';
import { SHARE_BASES, type Agreement } from './agreement';

const MAX_DAYS_TO_REMIT = 180;

export const MONTHS_AHEAD = 12;

const setAgreement = (today: Day) =>
  object({
    from: month().test(
      'near',
      'Elija un mes de hasta un año más adelante',
      (from) => !from || from <= monthOf(addMonths(today, MONTHS_AHEAD)),
    ),
    share: rate(),
    shareBase: oneOf(SHARE_BASES),
    taxes: rate(),
    fees: rate(),
    stamps: rate(),
    daysToRemit: text(8).test(
      'days',
      `Escriba un número de días entre 1 y ${MAX_DAYS_TO_REMIT}`,
      (typed) => !typed || (/^[1-9]\d*$/.test(typed) && Number(typed) <= MAX_DAYS_TO_REMIT),
    ),
  });

export const agreementIn = (typed: InferType<ReturnType<typeof setAgreement>>): Agreement => ({
  share: rateOf(typed.share),
  shareBase: typed.shareBase,
  taxes: rateOf(typed.taxes),
  fees: rateOf(typed.fees),
  stamps: rateOf(typed.stamps),
  daysToRemit: Number(typed.daysToRemit),
  isSample: false,
});

export const settlementSchemas = {
  /** Replaces any that begins in the same month. */
  setAgreement,
  withdrawAgreement: () => object({ from: month() }),
  /** Needs a recent sign-in. Remittances that are still due go to it too. */
  setInsurerAccount: () => object(accountFields()),
  /** An empty month means that none was. */
  setSettledElsewhere: () => object({ through: optionalMonth().default('') }),
};

export interface SettlementResults {
  setAgreement: null;
  withdrawAgreement: null;
  setInsurerAccount: null;
  setSettledElsewhere: null;
}
