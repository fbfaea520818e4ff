import { ARBITRATION_DAYS, CLAIM, CLAIM_NOTICE_DAYS } from '@cobijo/domain/catalogue/policy';
import { settings } from '@cobijo/domain/shared/settings';
import type { Article } from '../document';
import { days, listed, mailLink, phoneLink } from '../wording';

export const CLAIM_ARTICLES: Article[] = [
  {
    id: 'denuncia',
    title: 'Denuncia del siniestro',
    body: [
      `El asegurado titular debe denunciar la internación, la fractura o el diagnóstico dentro de los **${days(CLAIM_NOTICE_DAYS)}**.`,
      `Puede hacerlo en «Mi cuenta», donde recibe un número y una constancia. O bien escriba a ${mailLink(settings.emails.claims)} o llame al ${phoneLink(settings.insurer.claimsPhone)}.`,
    ],
  },
  {
    id: 'informes-medicos',
    title: 'Informes médicos',
    body: [
      'Además de la denuncia, debe presentarse el informe que corresponda:',
      {
        list: [
          `El informe escrito del especialista, dentro de los **${days(CLAIM.specialistReportDays)}** del alta o de la fractura.`,
          `El informe del diagnóstico, dentro de los **${days(CLAIM.diagnosisReportDays)}**.`,
        ],
      },
      'Los adicionales de [drogas oncológicas](#drogas-oncologicas) y de [histocompatibilidad](#histocompatibilidad) tienen sus propios plazos.',
    ],
  },
  {
    id: 'denuncia-tardia',
    title: 'Denuncia fuera de plazo',
    body: [
      'Si la denuncia se hace fuera de plazo, **se pierde el derecho al beneficio**, salvo que la demora se deba a fuerza mayor o a una imposibilidad sin culpa del asegurado.',
    ],
  },
  {
    id: 'auditoria-medica',
    title: 'Auditoría médica',
    body: [
      'La aseguradora somete los siniestros a su auditoría médica y puede pedir información complementaria para evaluarlos.',
    ],
  },
  {
    id: 'decision',
    title: 'Decisión de la aseguradora',
    body: [
      `Dentro de los **${days(CLAIM.decisionDays)}** de la denuncia, la aseguradora acepta ` +
        'el siniestro, posterga su decisión o lo rechaza. ' +
        `Puede ampliar el período de prueba hasta **${days(CLAIM.proofExtensionDays)}** más.`,
      'Si no se pronuncia en plazo, su silencio vale como reconocimiento del derecho del asegurado.',
    ],
  },
  {
    id: 'pago-de-la-indemnizacion',
    title: 'Pago de la indemnización',
    body: [
      `Cuando corresponde una indemnización, la aseguradora la paga dentro de los **${days(CLAIM.payoutDays)}**, contados como indica la póliza.`,
    ],
  },
  {
    id: 'quien-cobra',
    title: 'Quién cobra',
    body: [
      'La indemnización se paga al asegurado mayor de edad. Si es menor, a sus padres o tutores. Si el asegurado no está en condiciones de cobrarla, se paga en este orden:',
      {
        steps: [
          'A su cónyuge o conviviente.',
          'A sus hijos mayores de edad.',
          'A su tutor o curador.',
        ],
      },
    ],
  },
  {
    id: 'fallecimiento',
    title: 'Fallecimiento del asegurado',
    body: [
      'Si el asegurado fallece, la indemnización que le correspondía se paga a su cónyuge o conviviente y, en su defecto, a sus herederos legales.',
    ],
  },
  {
    id: 'cesion-de-derechos',
    title: 'Cesión de derechos',
    body: [
      'Los derechos que otorga la póliza solo pueden cederse a establecimientos ' +
        'asistenciales o a agentes del seguro de salud, con la aprobación previa de la ' +
        'aseguradora. Cualquier otra cesión es nula.',
    ],
  },
  {
    id: 'arbitraje',
    title: 'Arbitraje',
    body: [
      `La póliza prevé un procedimiento de arbitraje, con plazos de ${listed(ARBITRATION_DAYS)} días. En ella se detalla cuándo procede y a qué paso corresponde cada plazo.`,
    ],
  },
];
