import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, sumOf } from '../../shared/money';
import { checklistOf, isMissing } from './checklist';
import { isLateNotice, paymentDue, secondLookDue } from './clocks';
import { accountToPay } from './payee';
import {
  awaitsAmount,
  awaitsSecondLook,
  claimOn,
  isBeingJudged,
  memberMay,
  unpaidInstalments,
} from './progress';
import type { Claim } from './records';

export interface NextStep {
  /** Whose turn it is. */
  turn: 'member' | 'us' | 'nobody';
  /** The part of the screen that does it, when it is the member's turn. */
  action: 'proof' | 'late-reason' | 'documents' | 'payee' | 'discharge' | null;
  title: string;
  /** It already names the day, if there is one. */
  text: string;
  dueOn: Day | null;
}

const ours = (title: string, text: string, dueOn: Day | null = null): NextStep => ({
  turn: 'us',
  action: null,
  title,
  text,
  dueOn,
});

const theirs = (
  action: NextStep['action'],
  title: string,
  text: string,
  dueOn: Day | null = null,
): NextStep => ({ turn: 'member', action, title, text, dueOn });

const over = (title: string, text: string): NextStep => ({ ...ours(title, text), turn: 'nobody' });

/** Never promises a day that has gone. */
const by = (promise: string, dueOn: Day, today: Day) =>
  dueOn < today
    ? `El plazo venció el ${formatDay(dueOn)}: estamos en demora. ${promise} cuanto antes.`
    : `${promise} a más tardar el ${formatDay(dueOn)}.`;

const lacksAccount = ({ payee }: Claim) => !payee || payee.approval === 'refused';

function whileUndecided(claim: Claim, today: Day): NextStep {
  const decision = by('Le respondemos', claim.decisionDue, today);
  if (isLateNotice(claim.eventOn, claim.reportedOn) && !claim.lateReason)
    return theirs('late-reason', 'Cuéntenos por qué no pudo avisar antes', decision);
  // A report of the discharge cannot exist while the stay goes on.
  const missing = checklistOf(claim, today)
    .filter(isMissing)
    .find(({ kind }) => kind !== 'discharge-report' || claim.dischargedOn);
  if (missing && claim.proofRequests.length === 0) {
    const { name, dueOn, isLate } = missing;
    const term = dueOn && !isLate ? `Tiene tiempo hasta el ${formatDay(dueOn)}. ` : '';
    return theirs(
      'documents',
      'Envíe la documentación',
      `Falta: ${name}. ${term}${decision}`,
      dueOn,
    );
  }
  if (lacksAccount(claim)) return theirs('payee', 'Indique dónde quiere cobrar', decision);
  return ours('Estamos evaluando su caso', decision, claim.decisionDue);
}

/** What comes next and by when, in the member's words. */
export function nextStepOf(stored: Claim, today: Day): NextStep {
  const claim = claimOn(stored, today);
  const { status, decisionDue, secondLook } = claim;
  if (status === 'withdrawn') return over('Retiró esta denuncia', 'No queda nada pendiente.');
  if (status === 'reported') return whileUndecided(claim, today);
  if (status === 'awaiting-proof') {
    const text = `Envíela cuanto antes: decidimos a más tardar el ${formatDay(decisionDue)}, con lo que tengamos.`;
    return theirs('proof', 'Necesitamos más documentación', text, decisionDue);
  }

  if (awaitsAmount(claim) && claim.maxPayable === 0) {
    const failed = claim.assessment.checks.find(({ outcome }) => outcome === 'failed');
    return ours(
      'Falta fijar el importe',
      'Su siniestro quedó aceptado porque venció nuestro plazo para decidir, pero es posible ' +
        'que no corresponda un pago. ' +
        `${failed?.detail ?? 'No queda nada del límite de ese año.'} Le avisamos apenas lo ` +
        'revisemos.',
      paymentDue(claim),
    );
  }

  const unpaid = unpaidInstalments(claim);
  const [next] = unpaid;
  if ((next || awaitsAmount(claim)) && lacksAccount(claim))
    return theirs(
      'payee',
      'Indique dónde quiere cobrar',
      'Su siniestro está aceptado, y necesitamos una cuenta para el pago.',
    );
  if (next) {
    const owed = formatMoney(sumOf(unpaid.map(({ amount }) => amount)));
    const dueOn = unpaid.at(-1)?.dueOn ?? next.dueOn;
    const title = accountToPay(claim)
      ? 'Estamos preparando su pago'
      : 'Estamos revisando la cuenta que indicó';
    return ours(title, by(`Le pagamos ${owed}`, dueOn, today), dueOn);
  }
  if (awaitsAmount(claim))
    return ours(
      'Falta fijar el importe',
      'Su siniestro quedó aceptado porque venció nuestro plazo para decidir. Le avisamos apenas tenga importe.',
      paymentDue(claim),
    );
  if (secondLook && awaitsSecondLook(claim)) {
    const dueOn = secondLookDue(secondLook.askedOn);
    return ours(
      'Estamos revisando su caso de nuevo',
      by('Esperamos responderle', dueOn, today),
      dueOn,
    );
  }
  if (isBeingJudged(claim))
    return claim.dischargedOn
      ? ours('Falta fijar el último pago', 'Le avisamos apenas tenga importe.')
      : theirs(
          'discharge',
          'Avísenos cuando tenga el alta',
          'Mientras tanto, le pagamos en cuotas.',
        );

  const again = memberMay(claim).askSecondLook
    ? ' Si no está de acuerdo, puede pedir una segunda revisión.'
    : '';
  if (status === 'rejected')
    return over('Su siniestro fue rechazado', `El motivo figura en el historial.${again}`);
  return claim.amount
    ? over('Su siniestro está pagado', `Le pagamos ${formatMoney(claim.amount)}.${again}`)
    : over('No hay un importe a pagar', `El motivo figura en el historial.${again}`);
}
