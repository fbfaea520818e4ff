import { formatMoney, pesos, type Centavos } from '../shared/money';
import { HOSPITAL_STAY, PHARMACY_DISCOUNT_PERCENT } from './advertised-policy';

export const PLAN_IDS = ['esencial', 'plus', 'senior'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

export interface Plan {
  id: PlanId;
  title: string;
  subtitle?: string;
  /** The summary's items, joined by underscores. */
  essential: string;
  detail: { title: string; description: string }[];
  /** Carried for the insurer's records. It is never subtracted from a price. */
  discount: Centavos;
  indemnityLimit: Centavos;
  dailyHospitalLimit: Centavos;
  entryAge: { min: number; max: number };
  /** Cover ends with the month in which the holder turns this age. */
  maxPermanenceAge?: number;
}

export type Catalogue = Readonly<Record<PlanId, Plan>>;

function describe(plan: Omit<Plan, 'essential' | 'detail'>): Plan {
  const indemnity = formatMoney(plan.indemnityLimit);
  const daily = formatMoney(plan.dailyHospitalLimit);
  const { firstPaidDay, maxMonthsPerYear } = HOSPITAL_STAY;
  return {
    ...plan,
    essential: [
      'Consultas médicas por videollamada',
      `Cobertura indemnizatoria de hasta ${indemnity}`,
      `Renta diaria por internación de hasta ${daily}`,
      `${PHARMACY_DISCOUNT_PERCENT}% de descuento en farmacias`,
    ].join('_'),
    detail: [
      {
        title: 'Telemedicina',
        description:
          'Consultas a demanda por videollamada, con receta digital, desde el día del pago.',
      },
      {
        title: 'Cobertura indemnizatoria',
        description: `Hasta ${indemnity} por enfermedades graves, cirugías, trasplantes y prótesis, según la póliza y una vez cumplidas sus carencias.`,
      },
      {
        title: 'Renta diaria por internación',
        description:
          `Hasta ${daily} por día, con un máximo de ${maxMonthsPerYear} meses por año. ` +
          `Las internaciones de 1 a ${firstPaidDay - 1} días no están cubiertas; ` +
          `a partir del día ${firstPaidDay} se paga desde el primero.`,
      },
      {
        title: 'Farmacias',
        description: `${PHARMACY_DISCOUNT_PERCENT}% de descuento en farmacias.`,
      },
      {
        title: 'Edad de ingreso',
        description: `De ${plan.entryAge.min} a ${plan.entryAge.max} años y 11 meses.`,
      },
    ],
  };
}

export const PLANS: Catalogue = {
  esencial: describe({
    id: 'esencial',
    title: 'Salud Esencial',
    discount: pesos(20_000),
    indemnityLimit: pesos(20_000_000),
    dailyHospitalLimit: pesos(300_000),
    entryAge: { min: 18, max: 64 },
  }),
  plus: describe({
    id: 'plus',
    title: 'Salud Plus',
    discount: pesos(30_000),
    indemnityLimit: pesos(50_000_000),
    dailyHospitalLimit: pesos(600_000),
    entryAge: { min: 18, max: 64 },
  }),
  senior: describe({
    id: 'senior',
    title: 'Salud Senior',
    subtitle: 'De 65 a 74 años y 11 meses',
    discount: pesos(20_000),
    indemnityLimit: pesos(100_000_000),
    dailyHospitalLimit: pesos(900_000),
    entryAge: { min: 65, max: 74 },
  }),
};

export const ALL_PLANS = PLAN_IDS.map((id) => PLANS[id]);

export const featuresOf = (plan: Plan) => plan.essential.split('_');
