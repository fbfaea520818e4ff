import type { Month } from '../../shared/calendar/days';
import type { Rate } from '../../shared/money';

/** The `premio` is what a member pays. The `prima` is what is left of it after taxes, fees and stamps. */
export const SHARE_BASES = ['prima', 'premio'] as const;
export type ShareBase = (typeof SHARE_BASES)[number];

/** What was agreed with the insurer. */
export interface Agreement {
  share: Rate;
  shareBase: ShareBase;
  /** Each is charged on the prima. */
  taxes: Rate;
  fees: Rate;
  stamps: Rate;
  /** Counted from the month's last day. */
  daysToRemit: number;
  /** Nobody has entered the real figures. */
  isSample: boolean;
}

/** It holds from a month until the next one does. */
export interface DatedAgreement extends Agreement {
  from: Month;
}

/** Round, made-up figures, which are no tax rate and no contract. */
export const SAMPLE_AGREEMENT: Agreement = {
  share: 2000,
  shareBase: 'prima',
  taxes: 1000,
  fees: 100,
  stamps: 100,
  daysToRemit: 15,
  isSample: true,
};

export const SAMPLE_WARNING =
  'Nuestra participación, los impuestos, las tasas y los sellados son valores de ejemplo, que la aseguradora no confirmó.';

/** `agreements` is oldest first. The samples hold until the first of them. */
export const agreementFor = (agreements: readonly DatedAgreement[], month: Month): Agreement =>
  agreements.findLast(({ from }) => from <= month) ?? SAMPLE_AGREEMENT;
