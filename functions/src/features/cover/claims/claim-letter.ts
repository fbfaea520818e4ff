// A message says that something happened and by when the next thing will. It never names the
// benefit, the person, an amount or a reason, and steps that only some benefits have read alike.
import { secondLookDue } from '@cobijo/domain/cover/claims/clocks';
import { accountToPay } from '@cobijo/domain/cover/claims/payee';
import { claimOn, memberMay, unpaidInstalments } from '@cobijo/domain/cover/claims/progress';
import type { Claim, ClaimStep, StepKind } from '@cobijo/domain/cover/claims/records';
import { isUndecided } from '@cobijo/domain/people/members/claim-summary';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';

type Sentence = string | false | null | undefined;
/** Null when a later step has made it untrue. */
type News = [heading: string, ...paragraphs: Sentence[]] | null;
type Writer = (claim: Claim, step: ClaimStep, today: Day) => News;

const decision = ({ status, decisionDue }: Claim) =>
  isUndecided(status) && `Le respondemos a más tardar el ${formatDay(decisionDue)}.`;

const secondLook = (claim: Claim) =>
  memberMay(claim).askSecondLook &&
  'Si no está de acuerdo, puede pedir una segunda revisión desde su cuenta.';

function payment(claim: Claim, today: Day): Sentence {
  const next = unpaidInstalments(claim).at(-1);
  if (!next) return null;
  if (claim.payee?.approval === 'pending')
    return 'Le pagamos apenas terminemos de revisar la cuenta que indicó.';
  if (!accountToPay(claim)) return 'Para cobrar, indique desde su cuenta un CBU o un CVU.';
  return next.dueOn < today
    ? 'Le pagamos cuanto antes.'
    : `Le pagamos a más tardar el ${formatDay(next.dueOn)}.`;
}

const IN_ACCOUNT = 'Puede ver el detalle en su cuenta.';

const updated: Writer = (claim) => ['Actualizamos su siniestro', IN_ACCOUNT, decision(claim)];

const accepted: Writer = (claim, _, today) =>
  claim.instalments.length > 0
    ? [
        'Aprobamos un pago por su siniestro',
        'Puede ver el importe en su cuenta.',
        payment(claim, today),
      ]
    : null;

const WRITERS: Record<StepKind, Writer> = {
  reported: (claim) => [
    'Recibimos su denuncia',
    `Quedó registrada con fecha ${formatDay(claim.reportedOn)}` +
      (claim.channel === 'phone' ? ', a partir de su llamada' : '') +
      '. En su cuenta puede descargar la constancia, agregar la documentación ' +
      'e indicar dónde quiere cobrar.',
    decision(claim),
  ],
  'proof-requested': ({ status, decisionDue }) =>
    status === 'awaiting-proof'
      ? [
          'Necesitamos más documentación',
          'En su cuenta puede ver qué necesitamos, y enviarlo con una foto.',
          `Envíela cuanto antes: decidimos a más tardar el ${formatDay(decisionDue)}, con lo que tengamos.`,
        ]
      : null,
  'proof-arrived': (claim) => [
    'Recibimos lo que le pedimos',
    'Gracias por enviarlo.',
    decision(claim),
  ],
  answered: (claim) => ['Recibimos su mensaje', 'Quedó agregado a su siniestro.', decision(claim)],
  discharged: updated,
  corrected: updated,
  'document-removed': updated,
  accepted,
  'amount-set': accepted,
  'accepted-by-silence': (claim) => [
    'Su siniestro quedó aceptado',
    `El plazo para decidir venció el ${formatDay(claim.decisionDue)}, y por eso quedó aceptado.`,
    claim.amount === null &&
      (claim.maxPayable > 0
        ? 'Falta fijar el importe que corresponde según su póliza. Le avisamos apenas esté.'
        : 'Aun así, es posible que según su póliza no corresponda un pago. En su cuenta puede leer por qué.'),
  ],
  closed: (claim) => ['Hay una decisión sobre su siniestro', IN_ACCOUNT, secondLook(claim)],
  rejected: (claim) =>
    claim.status === 'rejected'
      ? [
          'No pudimos aceptar su siniestro',
          'En su cuenta puede leer el motivo y el artículo de los términos en que se basa.',
          secondLook(claim),
        ]
      : null,
  'second-look-asked': (_, { on }) => [
    'Vamos a revisar su siniestro de nuevo',
    `Esperamos responderle a más tardar el ${formatDay(secondLookDue(on))}.`,
  ],
  'second-look-upheld': () => [
    'Revisamos su siniestro de nuevo',
    'Mantenemos la decisión. En su cuenta puede leer el motivo.',
  ],
  withdrawn: () => ['Retiró su denuncia', 'No vamos a seguir evaluándola.'],
  'payee-given': (_, { text = '', by }) => [
    'Registramos una cuenta para el cobro',
    `${by === 'staff' ? 'Nuestro equipo registró' : 'Se informó'} la cuenta terminada en ${text.slice(-4)} para cobrar este siniestro.`,
    `Si usted no lo pidió, llámenos ya al ${settings.company.phone} y cambie su contraseña.`,
  ],
  'payee-approved': (claim, _, today) => [
    'Aprobamos la cuenta para el cobro',
    IN_ACCOUNT,
    payment(claim, today),
  ],
  'payee-refused': ({ payee }) =>
    payee?.approval === 'refused'
      ? [
          'No pudimos aprobar la cuenta para el cobro',
          'En su cuenta puede leer el motivo e indicar otra.',
        ]
      : null,
  'payment-cancelled': (claim) => [
    'Anulamos un pago de su siniestro',
    'En su cuenta puede leer el motivo.',
    secondLook(claim),
  ],
  'payment-undone': (claim, { text }) =>
    unpaidInstalments(claim).length > 0
      ? ['Un pago de su siniestro sigue pendiente', text, IN_ACCOUNT]
      : null,
  paid: (_, { text }) => [
    'Hicimos un pago por su siniestro',
    text,
    'Puede ver el importe en su cuenta.',
  ],
};

export function claimNews(stored: Claim, step: ClaimStep, today: Day) {
  const news = WRITERS[step.kind](claimOn(stored, today), step, today);
  if (!news) return null;
  const [heading, ...paragraphs] = news;
  return { heading, paragraphs: paragraphs.filter((each) => typeof each === 'string') };
}
