import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import {
  ENROLMENT,
  ENTRY_REVIEW,
  MINIMUM_ADHESION,
  MISSTATEMENT_CONTEST_MONTHS,
  POLICY_TERM,
} from '@cobijo/domain/catalogue/policy';
import type { Article } from '../document';
import { days, months, years } from '../wording';

export const CONTRACT_ARTICLES: Article[] = [
  {
    id: 'ley-aplicable',
    title: 'Ley aplicable y orden de prelación',
    body: [
      'El contrato se rige por la Ley de Seguros N° 17.418 y por las condiciones de la póliza. Si estas no concuerdan entre sí, prevalecen en el siguiente orden:',
      {
        steps: [
          'Las condiciones particulares.',
          'Las cláusulas adicionales.',
          'Las condiciones específicas.',
          'Las condiciones generales.',
        ],
      },
    ],
  },
  {
    id: 'partes',
    title: 'Quiénes intervienen',
    body: [
      {
        definitions: {
          Aseguradora:
            'Asume el riesgo, realiza la auditoría médica y acepta o rechaza los siniestros, es decir, los hechos por los que se reclama una indemnización.',
          Tomador:
            'Contrata la póliza. Puede rescindirla, objetar los cambios de prima y pedir su rehabilitación.',
          'Asegurado titular':
            'Es la persona cubierta a cuyo nombre está el plan. Le corresponde denunciar los siniestros.',
          'Asegurados familiares':
            'Son el [cónyuge o conviviente](#conyuge-o-conviviente) y los [hijos](#hijos), cubiertos a través del titular.',
        },
      },
      {
        only: 'individual',
        body: ['El tomador contrata la cobertura de un titular y, en su caso, de su familia.'],
      },
      {
        only: 'group',
        body: [
          'El tomador contrata para un grupo, y cada integrante que ingresa tiene su propia cobertura individual.',
        ],
      },
    ],
  },
  {
    id: 'productor',
    title: 'Facultades del productor',
    body: [
      'El productor de seguros puede recibir propuestas, entregar la documentación del contrato y aceptar el pago de la prima, esto último contra un recibo oficial.',
    ],
  },
  {
    id: 'vigencia',
    title: 'Vigencia y renovación',
    body: [
      'La póliza entra en vigencia a la hora cero de la fecha que indican las condiciones particulares.',
      `Se renueva automáticamente por períodos de ${years(POLICY_TERM.years)}, salvo que ` +
        'alguna de las partes avise lo contrario ' +
        `**${months(POLICY_TERM.renewalNoticeMonths)}** antes del vencimiento.`,
    ],
  },
  {
    id: 'personas-asegurables',
    title: 'Personas asegurables',
    body: [
      'No son asegurables las personas que superan la edad máxima de ingreso.',
      {
        table: {
          caption: 'Edad de ingreso del titular, en años cumplidos',
          columns: ['Plan', 'Mínima', 'Máxima'],
          rows: ALL_PLANS.map(({ title, entryAge }) => [
            title,
            years(entryAge.min),
            years(entryAge.max),
          ]),
        },
      },
      'La edad máxima de ingreso es distinta de la edad máxima de permanencia, que consta en la póliza y determina el [fin de la cobertura](#fin-de-la-cobertura).',
    ],
  },
  {
    id: 'ingreso',
    title: 'Solicitud de ingreso',
    body: [
      `La aseguradora tiene **${days(ENROLMENT.decisionDays)}** para pronunciarse sobre las ` +
        'pruebas de asegurabilidad, que son los antecedentes con los que evalúa el ingreso de ' +
        'una persona.',
      'La cobertura del titular empieza con el primer pago. ' +
        'Su declaración jurada se acepta en ese momento si la respondió en pantalla con No a ' +
        'todo, salvo que un ingreso anterior suyo haya quedado sin efecto. Si no, se revisa: ' +
        'puede aceptarse, requerir documentación, aceptarse con una exclusión o rechazarse. ' +
        'Vencido el plazo sin decisión, la cobertura queda firme.',
      `El titular tiene **${days(ENTRY_REVIEW.answerDays)}** para responder. ` +
        'Con su respuesta, o al vencer esos días, empieza un nuevo plazo para decidir. ' +
        'Una exclusión rige solo si la acepta. ' +
        'Si prefiere irse, o si el ingreso se rechaza, la póliza termina y se devuelve todo lo ' +
        'pagado.',
      {
        only: 'group',
        body: [
          `El ingreso debe solicitarse dentro de los **${days(ENROLMENT.requestDays)}** desde que la persona pasa a ser asegurable.`,
        ],
      },
    ],
  },
  {
    id: 'declaracion-jurada',
    title: 'Declaración jurada y reticencia',
    body: [
      'Para ingresar se presenta una declaración jurada de salud, de la que el asegurado puede pedir una copia.',
      'Si contiene un dato falso u omite una circunstancia conocida, aun de buena fe, y eso ' +
        'hubiera impedido el contrato o cambiado sus condiciones, **el contrato es nulo**. ' +
        `La aseguradora tiene ${months(MISSTATEMENT_CONTEST_MONTHS)} para impugnarlo desde que ` +
        'lo sabe (artículo 5 de la Ley N° 17.418).',
    ],
  },
  {
    id: 'minimo-de-adhesion',
    title: 'Mínimo de adhesión',
    body: [
      'El mínimo de adhesión es propio de las pólizas colectivas, y su valor consta en cada una.',
      {
        only: 'group',
        body: [
          'Si el grupo deja de cumplirlo, el plazo de aviso es de ' +
            `**${days(MINIMUM_ADHESION.noticeDays)}** y el plazo para objetar, de ` +
            `**${days(MINIMUM_ADHESION.objectionDays)}**. ` +
            'Las consecuencias se detallan en la póliza.',
        ],
      },
    ],
  },
];
