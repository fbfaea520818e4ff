export const HOLD_REASONS = {
  'wrong-amount': 'El importe no coincide con el de la orden',
  'order-expired': 'La orden ya había vencido el día del pago',
  'order-replaced': 'La orden fue reemplazada por otra',
  'order-paid': 'La orden ya estaba paga',
  'term-ended': 'La póliza ya había terminado, o tenía fecha de baja, el día del pago',
  'no-order': 'No corresponde a ninguna orden',
  'no-declaration': 'Falta la declaración jurada',
  'cuil-clash': 'El CUIL ya pertenece a otro titular',
  'wrong-currency': 'El pago no se hizo en pesos',
  'partial-refund': 'Se devolvió una parte del pago',
  dispute: 'El pagador abrió un reclamo en Mercado Pago',
  chargeback: 'El pagador desconoció el pago ante su banco',
  'foreign-chargeback': 'El pagador desconoció ante su banco un pago que no se hizo en pesos',
  'chargeback-won': 'Ganamos el contracargo y el dinero volvió, pero no se pudo acreditar solo',
  'own-payment': 'No es un cobro: este pago lo hizo nuestra cuenta de Mercado Pago',
  overcharged: 'Pagó de más: el precio había bajado',
  undercharged: 'El débito cobró de menos: Mercado Pago no aplicó el precio nuevo',
  'returned-twice':
    'Se le devolvió dinero dos veces: por el banco, y después con el pago entero en Mercado Pago',
  'won-after-repayment':
    'Un dinero que dimos por devuelto dos veces se devolvió una sola, y el caso ya estaba cerrado',
} as const;
export type HoldReason = keyof typeof HOLD_REASONS;
