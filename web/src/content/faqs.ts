import { PLANS, type Plan } from '@cobijo/domain/catalogue/plans';
import {
  ANNUAL_DISCOUNT_PERCENT,
  GRACE_DAYS,
  REINSTATEMENT_MONTHS,
  WAITING_PERIODS,
} from '@cobijo/domain/catalogue/advertised-policy';

const agesOf = ({ entryAge }: Plan) => `de ${entryAge.min} a ${entryAge.max} años y 11 meses`;

const mainWaits = WAITING_PERIODS.filter(({ isMain }) => isMain)
  .map(({ benefit, days }) => `${benefit.toLowerCase()}, ${days} días`)
  .join('; ');

export const FAQS = {
  title: 'Preguntas frecuentes',
  description:
    'Desde cuándo rige la cobertura, quién puede contratar, cómo se paga y qué pasa si se atrasa una cuota.',
  eyebrow: 'Preguntas frecuentes',
  heading: 'Lo que conviene saber antes de contratar',
  lead: 'Respuestas breves. El detalle está en los términos y condiciones.',
  help: {
    title: '¿Le quedó alguna duda?',
    chat: 'Escríbanos por chat',
    terms: 'Leer los términos y condiciones',
  },
  items: [
    {
      question: '¿Desde cuándo puedo usar mi plan?',
      answer:
        'Las consultas a demanda y la cobertura indemnizatoria rigen desde el día del pago, ' +
        'con la declaración jurada ya presentada. ' +
        'La cobertura prestacional, desde el día 1 del mes siguiente. ' +
        'Las indemnizaciones tienen, además, períodos de carencia.',
    },
    {
      question: '¿Qué son las carencias y cuánto duran?',
      answer: `Son la espera, contada desde su ingreso, hasta que cada caso queda cubierto. Las principales: ${mainWaits}.`,
    },
    {
      question: '¿Quién puede contratar?',
      answer:
        `A ${PLANS.esencial.title} se ingresa ${agesOf(PLANS.esencial)}; ` +
        `a ${PLANS.plus.title}, ${agesOf(PLANS.plus)}; ` +
        `y a ${PLANS.senior.title}, ${agesOf(PLANS.senior)}. ` +
        'Antes de pagar se presenta una declaración jurada de salud, en pantalla o en PDF.',
    },
    {
      question: '¿Cómo se paga?',
      answer: `Con Mercado Pago o por transferencia bancaria. Puede pagar mes a mes, o el año entero con un ${ANNUAL_DISCOUNT_PERCENT}% de descuento.`,
    },
    {
      question: '¿Qué pasa si me atraso con una cuota?',
      answer:
        `Tiene ${GRACE_DAYS} días de gracia, durante los que sigue cubierto. ` +
        `Después la cobertura se suspende, y tiene ${REINSTATEMENT_MONTHS} meses para ` +
        'rehabilitarla pagando lo adeudado. Pasado ese plazo hay que contratar de nuevo, con ' +
        'otra declaración y nuevas carencias.',
    },
  ],
};
