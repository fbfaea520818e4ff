// A settlement in words. The screen and the files both take theirs from here.
import type { Centavos, Rate } from '../../shared/money';
import { formatRate } from '../../shared/rate';
import type { Agreement } from './agreement';
import type { SettlementFigures } from './settle';

export interface SettlementLine {
  label: string;
  /** How it was worked out. */
  basis?: string;
  amount: Centavos;
  /** It is the sum of the lines before it, from the previous total on. */
  isTotal?: true;
}

export const SHARE_BASE_NAMES = { prima: 'la prima', premio: 'el premio' };

const basisOf = ({ isSample }: Agreement, rate: Rate, base: string) =>
  `${formatRate(rate)} sobre ${base}${isSample ? ' (valor de ejemplo)' : ''}`;

const netLabelOf = (net: Centavos) =>
  net < 0 ? 'Saldo a nuestro favor, que pasa al mes siguiente' : 'Neto a rendir';

export const remittanceLines = ({ agreement, ...figures }: SettlementFigures): SettlementLine[] => [
  { label: 'Premios cobrados', amount: figures.collected },
  { label: 'Devoluciones y contracargos', amount: 0 - figures.returned },
  { label: 'Premio neto', amount: figures.premio, isTotal: true },
  {
    label: 'Nuestra participación',
    basis: basisOf(agreement, agreement.share, SHARE_BASE_NAMES[agreement.shareBase]),
    amount: 0 - figures.share,
  },
  { label: 'Siniestros pagados por cuenta de la aseguradora', amount: 0 - figures.claimsPaid },
  { label: 'Saldo del mes anterior', amount: figures.carriedIn },
  { label: netLabelOf(figures.net), amount: figures.net, isTotal: true },
];

export function splitLines({ agreement, split, premio }: SettlementFigures): SettlementLine[] {
  const onPrima = (rate: Rate) => basisOf(agreement, rate, SHARE_BASE_NAMES.prima);
  return [
    { label: 'Prima', amount: split.prima },
    { label: 'Impuestos', basis: onPrima(agreement.taxes), amount: split.taxes },
    { label: 'Tasas', basis: onPrima(agreement.fees), amount: split.fees },
    { label: 'Sellados', basis: onPrima(agreement.stamps), amount: split.stamps },
    { label: 'Premio neto', amount: premio, isTotal: true },
  ];
}

export const SETTLED_ELSEWHERE =
  'Este mes se rindió por fuera del sistema, así que no genera un pago ni deja saldo.';
