// What the account says of using a doctor and a pharmacy.
import { PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';

export const DOCTOR = {
  lead: 'Por videollamada y a demanda, con receta digital.',
  app: 'También puede atenderse desde la app.',
};

export const PHARMACY = {
  lead: `${PHARMACY_DISCOUNT_PERCENT}% de descuento en farmacias.`,
  /** Our assumptions: have the insurer confirm them, and add its network and what it leaves out. */
  steps: [
    'Antes de comprar, pregunte si la farmacia acepta el descuento y si alcanza a su medicamento.',
    'Muestre la credencial y el DNI de quien lo necesita, y la receta si la tiene.',
    'La farmacia comprueba la cobertura con el QR, y le descuenta en el momento.',
  ],
};
