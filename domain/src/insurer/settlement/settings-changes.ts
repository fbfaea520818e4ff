// What an owner may change in the settlement's settings. Nothing may reach a closed month.
import { monthOf, nextMonth, type Day, type Month } from '../../shared/calendar/days';
import { formatMonth } from '../../shared/calendar/format';
import { invalidField } from '../../shared/refusal';
import type { Agreement } from './agreement';
import type { SettlementSettings } from './records';

/** Replaces the agreement that begins in a month. Null withdraws it. */
export function withAgreement(
  settings: SettlementSettings,
  from: Month,
  agreement: Agreement | null,
  closedThrough: Month | null,
): SettlementSettings {
  if (closedThrough && from <= closedThrough)
    throw invalidField(
      'from',
      `Ese mes ya está cerrado y no cambia. El primero abierto es ${formatMonth(nextMonth(closedThrough))}`,
    );
  const others = settings.agreements.filter((each) => each.from !== from);
  const agreements = agreement ? [...others, { ...agreement, from }] : others;
  return { ...settings, agreements: agreements.sort((a, b) => a.from.localeCompare(b.from)) };
}

/** Once a month has been settled here, its balance runs on into the next, and none can be skipped. */
export const maySettleElsewhere = (
  { settledElsewhereThrough: through }: SettlementSettings,
  closedThrough: Month | null,
) => !closedThrough || (through !== null && closedThrough <= through);

export function withSettledElsewhere(
  settings: SettlementSettings,
  through: Month | null,
  { closedThrough, today }: { closedThrough: Month | null; today: Day },
): SettlementSettings {
  if (through === settings.settledElsewhereThrough) return settings;
  const refuse = (message: string) => invalidField('through', message);
  if (!maySettleElsewhere(settings, closedThrough))
    throw refuse('Ya se cerró un mes rendido desde el sistema, así que esto no cambia más');
  if (through && through >= monthOf(today)) throw refuse('Elija un mes que ya terminó');
  if (closedThrough && (!through || through < closedThrough))
    throw refuse(
      `Los meses hasta ${formatMonth(closedThrough)} ya se cerraron como rendidos por fuera`,
    );
  return { ...settings, settledElsewhereThrough: through };
}
