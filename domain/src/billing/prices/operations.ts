import { object } from 'yup';
import type { PlanId } from '../../catalogue/plans';
import type { MonthlyPrices } from '../../catalogue/prices';
import { addMonths, readDay, type Day } from '../../shared/calendar/days';
import { formatMoney, pesos, type Centavos } from '../../shared/money';
import { readMoney } from '../../shared/read-money';
import { amountProblem } from '../../shared/schema/amount';
import { day, REQUIRED, text } from '../../shared/schema/fields';

// Wide enough for years of inflation, and narrow enough to catch "49" typed for 49.000.
const MIN_PRICE = pesos(1000);
const MAX_PRICE = pesos(100_000_000);

/** A typed price in centavos, or 0 when it cannot be read. */
function priceIn(typed: string): Centavos {
  const reading = readMoney(typed);
  return reading.ok ? reading.value : 0;
}

export const monthlyPricesIn = (typed: Record<PlanId, string>): MonthlyPrices => ({
  esencial: priceIn(typed.esencial),
  plus: priceIn(typed.plus),
  senior: priceIn(typed.senior),
});

const price = () =>
  text(32).test('price', (typed, { createError }) => {
    if (!typed) return true;
    const isInRange = MIN_PRICE <= priceIn(typed) && priceIn(typed) <= MAX_PRICE;
    const message =
      amountProblem(typed) ??
      `El precio debe estar entre ${formatMoney(MIN_PRICE)} y ${formatMoney(MAX_PRICE)}`;
    return isInRange || createError({ message });
  });

export const setPricesSchema = (today: Day) =>
  object({
    from: day()
      .required(REQUIRED)
      .test(
        'ahead',
        'Elija un día entre hoy y dentro de un año',
        (from) => !from || !readDay(from).ok || (today <= from && from <= addMonths(today, 12)),
      ),
    esencial: price(),
    plus: price(),
    senior: price(),
  });

const withdrawPricesSchema = () => object({ from: day().required(REQUIRED) });

export const priceSchemas = {
  setPrices: setPricesSchema,
  withdrawPrices: withdrawPricesSchema,
};

export interface PriceResults {
  setPrices: null;
  withdrawPrices: null;
}
