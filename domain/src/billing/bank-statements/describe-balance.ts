import { formatMoney } from '../../shared/money';
import type { BalanceCheck } from './types';

export function describeBalance(check: BalanceCheck): string {
  switch (check.status) {
    case 'adds-up':
      return 'Los movimientos coinciden con el saldo del extracto.';
    case 'absent':
      return 'El extracto no trae saldos para controlar la lectura: compare el total con el del banco.';
    case 'breaks':
      return (
        `En la línea ${check.line} el saldo es ${formatMoney(check.found)}, pero según los ` +
        `movimientos debería ser ${formatMoney(check.expected)}. ` +
        'Puede faltar un movimiento o haber un importe mal leído.'
      );
  }
}
