import { featuresOf, type Plan } from '@cobijo/domain/catalogue/plans';
import { ANNUAL_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/advertised-policy';

export const CATALOGUE = {
  title: 'Planes y precios',
  description:
    'Compare los planes de salud: precio mensual y anual, cobertura indemnizatoria, renta por internación y edad de ingreso.',
};

export const PRODUCTS = {
  eyebrow: 'Nuestros planes',
  heading: 'Elija cuánto respaldo quiere',
  lead: `Todos incluyen telemedicina. Con el pago anual, ahorra un ${ANNUAL_DISCOUNT_PERCENT}%.`,
  footnote:
    'Precios en pesos argentinos, por titular. Las coberturas tienen carencias y requieren una declaración jurada de salud.',
};

export const planPage = (plan: Plan) => ({
  title: `Plan ${plan.title}`,
  description: `${plan.title}: ${featuresOf(plan).join('. ')}.`,
});

export const BILLING = {
  label: 'Forma de pago',
  monthly: 'Mensual',
  annual: 'Anual',
  saving: `${ANNUAL_DISCOUNT_PERCENT}% menos`,
};

export const COMPARISON = {
  heading: 'Los planes, lado a lado',
  price: { monthly: 'Precio por mes', annual: 'Precio por año' },
  entryAge: 'Edad de ingreso',
  indemnity: 'Cobertura indemnizatoria, hasta',
  dailyHospital: 'Renta diaria por internación, hasta',
  pharmacy: 'Descuento en farmacias',
  consultation: 'Consultas por videollamada',
  included: 'Incluidas',
};
