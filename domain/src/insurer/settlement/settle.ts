import { sumOf, type Centavos, type Rate } from '../../shared/money';
import { WHOLE_RATE } from '../../shared/rate';
import type { Agreement } from './agreement';

/** What the journal booked in a month. Money that went out is positive too. */
export interface Takings {
  collected: Centavos;
  /** Refunds, whether paid or still owed, and chargebacks. */
  returned: Centavos;
  /** With our money, on the insurer's behalf. */
  claimsPaid: Centavos;
}

export interface PremioSplit {
  prima: Centavos;
  taxes: Centavos;
  fees: Centavos;
  stamps: Centavos;
}

export interface SettlementFigures extends Takings {
  agreement: Agreement;
  /** What was collected and kept. The parts of `split` add up to it. */
  premio: Centavos;
  split: PremioSplit;
  share: Centavos;
  /** What the insurer owed us after the month before: zero or less. */
  carriedIn: Centavos;
  /** We remit it when it is positive. Otherwise it is carried into the next month. */
  net: Centavos;
}

/** To the nearest centavo, whatever the sign. A month's takings times a rate can pass 2^53. */
function partOf(amount: Centavos, rate: Rate, whole: Rate): Centavos {
  const doubled = (2n * BigInt(Math.abs(amount)) * BigInt(rate)) / BigInt(whole);
  const part = Number((doubled + 1n) / 2n);
  return amount < 0 ? 0 - part : part;
}

/** The prima takes what rounding leaves, so the parts add up to the centavo. */
export function splitPremio(premio: Centavos, agreement: Agreement): PremioSplit {
  const whole = WHOLE_RATE + agreement.taxes + agreement.fees + agreement.stamps;
  const taxes = partOf(premio, agreement.taxes, whole);
  const fees = partOf(premio, agreement.fees, whole);
  const stamps = partOf(premio, agreement.stamps, whole);
  return { prima: premio - sumOf([taxes, fees, stamps]), taxes, fees, stamps };
}

export function settle(
  { collected, returned, claimsPaid }: Takings,
  agreement: Agreement,
  before: Pick<SettlementFigures, 'net'> | null,
): SettlementFigures {
  const premio = collected - returned;
  const split = splitPremio(premio, agreement);
  const base = agreement.shareBase === 'prima' ? split.prima : premio;
  const share = partOf(base, agreement.share, WHOLE_RATE);
  const carriedIn = Math.min(before?.net ?? 0, 0);
  const net = premio - share - claimsPaid + carriedIn;
  return { collected, returned, claimsPaid, agreement, premio, split, share, carriedIn, net };
}
