import { ENROLMENT, FAMILY, POLICY_TERM } from '@cobijo/domain/catalogue/policy';
import type { Article } from '../document';
import { days, years } from '../wording';

export const ENDING_ARTICLES: Article[] = [
  {
    id: 'renuncia',
    title: 'Renuncia o retiro del asegurado',
    body: [
      'La renuncia al seguro o el retiro del asegurado tienen efecto el primer día del mes siguiente al del aviso. No deben confundirse con el [derecho de arrepentimiento](#arrepentimiento).',
    ],
  },
  {
    id: 'rescision',
    title: 'Rescisión por el tomador',
    body: [
      `El tomador puede rescindir la póliza mediante un aviso por escrito, dado al menos **${days(POLICY_TERM.rescissionNoticeDays)}** antes del vencimiento de una prima.`,
    ],
  },
  {
    id: 'fin-de-la-cobertura',
    title: 'Fin de la cobertura de cada asegurado',
    body: [
      'La cobertura de una persona termina por cualquiera de estas causas:',
      {
        list: [
          'Su [renuncia](#renuncia).',
          'Un fraude comprobado.',
          'La pérdida de la condición de familiar, al terminar ese mes.',
          `Haber alcanzado la edad máxima de permanencia o, en el caso de los [hijos](#hijos) sin incapacidad total, los ${years(FAMILY.childAgeLimit)}, al terminar ese mes.`,
          'Su fallecimiento.',
        ],
      },
      {
        only: 'group',
        body: ['También termina cuando cesa su relación de empleo o deja de pertenecer al grupo.'],
      },
    ],
  },
  {
    id: 'opcion-de-continuidad',
    title: 'Opción de continuidad',
    body: [
      'La opción de continuar con una nueva cobertura solo es válida si la prima se paga ' +
        `dentro de los **${days(ENROLMENT.continuityPaymentDays)}** desde el inicio de esa ` +
        'cobertura. Sus demás requisitos constan en la póliza.',
    ],
  },
];
