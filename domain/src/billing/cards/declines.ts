const CHECK_DETAILS = 'Algún dato de la tarjeta no es correcto. Revíselos e intente de nuevo.';
const TRY_ANOTHER = 'Pruebe con otra tarjeta o pague por transferencia.';
const NO_FUNDS = `La tarjeta no tiene fondos o límite suficiente. ${TRY_ANOTHER}`;
const SECURITY = `Mercado Pago rechazó el pago por sus controles de seguridad. ${TRY_ANOTHER}`;

const DECLINES = new Map([
  [
    'bad_filled_card_number',
    'El número de la tarjeta no es correcto. Revíselo e intente de nuevo.',
  ],
  ['bad_filled_date', 'El vencimiento de la tarjeta no es correcto. Revíselo e intente de nuevo.'],
  [
    'bad_filled_security_code',
    'El código de seguridad no es correcto. Revíselo e intente de nuevo.',
  ],
  ['bad_filled_other', CHECK_DETAILS],
  ['rejected_insufficient_data', CHECK_DETAILS],
  ['insufficient_amount', NO_FUNDS],
  ['cc_amount_rate_limit_exceeded', NO_FUNDS],
  ['call_for_authorize', 'Su banco necesita que autorice este pago. Llámelo e intente de nuevo.'],
  ['card_disabled', 'La tarjeta no está habilitada. Llame a su banco para activarla, o use otra.'],
  [
    'duplicated_payment',
    'Ya hizo un pago por el mismo importe. Revise su cuenta antes de repetirlo.',
  ],
  ['high_risk', SECURITY],
  ['blacklist', SECURITY],
  ['invalid_installments', `La tarjeta no admite este pago en una cuota. ${TRY_ANOTHER}`],
  ['max_attempts', `Llegó al límite de intentos con esta tarjeta. ${TRY_ANOTHER}`],
  ['3ds_mandatory', 'Su banco pide una verificación adicional. Intente de nuevo y complétela.'],
  ['expired', 'El pago venció sin completarse.'],
  ['by_payer', 'El pago fue cancelado antes de completarse.'],
  ['by_collector', 'El pago fue cancelado antes de completarse.'],
]);

/** Mercado Pago's reason for a decline, in plain Spanish. It adds new ones without notice. */
export const explainDecline = (detail: string) =>
  DECLINES.get(detail.replace(/^cc_rejected_/, '')) ?? `El banco rechazó el pago. ${TRY_ANOTHER}`;

/** The reason's first sentence. The advice after it is for a checkout, and does not fit a debit. */
export const causeOfDecline = (detail: string) => explainDecline(detail).replace(/\. .*/, '.');
