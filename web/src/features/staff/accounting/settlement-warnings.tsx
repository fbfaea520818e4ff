import type { RemittancePreview } from '@cobijo/domain/billing/journal/closing';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { Notice } from '@/ui/notice';
import { tabAddress } from './address';

const spanOf = (first: Month, last = first) =>
  first === last ? formatMonth(first) : `los meses de ${formatMonth(first)} a ${formatMonth(last)}`;

/** It opens the earliest month, from which the owner's figures then hold. */
const InsurerTab = ({ month }: { month: Month }) => (
  <Link to={{ search: tabAddress(month, 'aseguradora') }}>Aseguradora</Link>
);

/** What only an owner can put right, and only before these months are closed. */
export function SettlementWarnings({ months, isFirst }: RemittancePreview) {
  const samples = months.filter(({ isSample }) => isSample);
  const [[first], [sample]] = [months, samples];
  return (
    <>
      {sample && (
        <Notice tone="warning" title="La rendición usa valores de ejemplo">
          Nuestra participación y los impuestos de {spanOf(sample.month, samples.at(-1)?.month)} son
          inventados, y después del cierre no se corrigen. Antes, Dirección debe cargar los reales
          en <InsurerTab month={sample.month} />.
        </Notice>
      )}
      {first && isFirst && (
        <Notice tone="warning" title="¿Ya le rindió a la aseguradora por fuera del sistema?">
          Esta primera liquidación abarca {spanOf(first.month, months.at(-1)?.month)}. Para no pagar
          dos veces, Dirección debe indicar en <InsurerTab month={first.month} /> hasta qué mes ya
          se rindió. Después del cierre no se puede.
        </Notice>
      )}
    </>
  );
}

export function AmountToRemit({ months }: Pick<RemittancePreview, 'months'>) {
  const owed = months.map(({ amount }) => amount).filter((amount) => amount > 0);
  if (owed.length === 0) return <p>No queda nada por rendir a la aseguradora.</p>;
  return (
    <p>
      Quedan <strong>{formatMoney(sumOf(owed))}</strong> por pagar a la aseguradora
      {owed.length > 1 && `, en ${owed.length} rendiciones`}.
    </p>
  );
}
