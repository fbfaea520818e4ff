import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import {
  ANNUAL_DISCOUNT_PERCENT,
  CANCELLATION_PROOF_HOURS,
  PHARMACY_DISCOUNT_PERCENT,
  PREMIUM_CHANGE,
  WITHDRAWAL_DAYS,
} from '@cobijo/domain/catalogue/policy';
import { formatMoney } from '@cobijo/domain/shared/money';
import { CONFIRMATION_DAYS } from '@cobijo/domain/rights/requests/deadlines';
import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';
import type { Part } from '../document';
import { days, hours, mailLink, phoneLink } from '../wording';

const { brand, company, emails, insurer } = settings;

const CONFIRMATION =
  'Al usar el botón recibe un código de seguimiento, en pantalla y por correo. ' +
  'Para que nadie pueda hacerlo en su nombre, le pedimos que confirme desde su correo o desde ' +
  `su cuenta, dentro de los ${days(CONFIRMATION_DAYS)}. ` +
  'La solicitud cuenta **desde el día en que la hizo**.';

export const PURCHASE: Part = {
  id: 'su-plan',
  title: 'Su plan y sus derechos',
  articles: [
    {
      id: 'quienes-somos',
      title: 'Con quién contrata',
      body: [
        {
          definitions: {
            [brand]: `Ofrece los planes y administra su cuenta. Es un servicio de ${company.legalName}, CUIT ${company.cuit}, con domicilio en ${company.address}.`,
            [insurer.name]: `Es la aseguradora: emite la póliza y paga las indemnizaciones. Está inscripta en la Superintendencia de Seguros de la Nación con el N° ${insurer.ssnNumber}.`,
          },
        },
        `Para consultas y reclamos, escriba a ${mailLink(emails.support)} o llame al ` +
          `${phoneLink(company.phone)} (${company.supportHours.toLowerCase()}). ` +
          `El uso de sus datos se explica en la [política de privacidad](${paths.privacy}).`,
      ],
    },
    {
      id: 'planes-y-limites',
      title: 'Planes y límites',
      body: [
        'Todos los planes incluyen consultas médicas a demanda por videollamada, un ' +
          `${PHARMACY_DISCOUNT_PERCENT}% de descuento en farmacias, una cobertura ` +
          'indemnizatoria y una [renta diaria por internación](#renta-diaria).',
        {
          table: {
            caption: 'Importes máximos de cada plan, en pesos argentinos',
            columns: ['Plan', 'Indemnización', 'Renta diaria'],
            rows: ALL_PLANS.map((plan) => [
              plan.title,
              formatMoney(plan.indemnityLimit),
              formatMoney(plan.dailyHospitalLimit),
            ]),
          },
        },
        'Son topes: lo que corresponde en cada caso surge de la póliza, con sus [carencias](#carencias) y [exclusiones](#exclusiones).',
      ],
    },
    {
      id: 'precio-y-pago',
      title: 'Precio y forma de pago',
      body: [
        `Los [precios vigentes](${paths.allPlans}) se publican en pesos argentinos. ` +
          'Puede pagar mes a mes, o el año completo en un pago único con un ' +
          `${ANNUAL_DISCOUNT_PERCENT}% de descuento, por Mercado Pago o por transferencia ` +
          'bancaria.',
        'Una transferencia da cobertura una vez aprobada, y se toma como fecha de pago el día en que se acreditó.',
        `Si el precio de su plan aumenta, se lo avisamos por correo, y rige desde su primera renovación que caiga al menos ${days(PREMIUM_CHANGE.noticeDays)} después del aviso.`,
      ],
    },
    {
      id: 'inicio-de-la-cobertura',
      title: 'Desde cuándo está cubierto',
      body: [
        'Presentada la [declaración jurada de salud](#declaracion-jurada), cada cobertura comienza así, sin perjuicio de las [carencias](#carencias):',
        {
          list: [
            '**Consultas a demanda:** el día del pago.',
            '**Cobertura indemnizatoria:** el día del pago.',
            '**Cobertura prestacional:** el primer día del mes siguiente.',
          ],
        },
        'El certificado de cobertura está disponible en su cuenta el primer día hábil de cada mes.',
      ],
    },
    {
      id: 'arrepentimiento',
      title: 'Derecho de arrepentimiento',
      body: [
        {
          highlight: [
            `**Usted puede revocar la contratación dentro de los ${days(WITHDRAWAL_DAYS)} ` +
              'corridos**, contados desde que celebró el contrato o desde la entrega de lo ' +
              'contratado, lo que ocurra último. Si el plazo vence un día inhábil, se extiende ' +
              'hasta el primer día hábil siguiente.',
            'Este derecho es irrenunciable y ejercerlo no tiene costo. Cada parte devuelve lo que recibió: la cobertura termina y le reintegramos lo que pagó.',
            `Para ejercerlo, use el [Botón de Arrepentimiento](${paths.withdrawal}) dentro de ese plazo. No necesita iniciar sesión. También puede escribir a ${mailLink(emails.support)}.`,
          ],
        },
        CONFIRMATION,
        'Lo que pagó por Mercado Pago vuelve por el mismo medio. Si pagó por transferencia, nos comunicamos con usted para devolvérselo.',
        'Así lo establecen el artículo 34 de la Ley N° 24.240 de Defensa del Consumidor y el artículo 1110 y siguientes del Código Civil y Comercial de la Nación.',
      ],
    },
    {
      id: 'baja',
      title: 'Baja del servicio',
      body: [
        'Puede pedir la baja en cualquier momento, con el [Botón de Baja de ' +
          `Servicio](${paths.cancellation}) o escribiendo a ${mailLink(emails.support)}. ` +
          'Le enviaremos una constancia, sin cargo, dentro de las ' +
          `${hours(CANCELLATION_PROOF_HOURS)}. ` +
          'La fecha en que termina la cobertura es la que se indica para la ' +
          '[renuncia](#renuncia).',
        CONFIRMATION,
        'Al confirmarse, se detienen el débito automático y los avisos de pago. Si pagó tiempo posterior a la baja, le reintegramos la parte proporcional.',
      ],
    },
  ],
};
