import { ENROLMENT } from '@cobijo/domain/catalogue/policy';
import { unusedDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { entryCheckFor, REVIEW_RULE } from '@cobijo/domain/cover/underwriting/entry';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Notice } from '@/ui/notice';

function ForNewEntry() {
  const member = useMember();
  const id = unusedDeclaration(member)?.id;
  const declaration = dataOf(
    useLiveRecord(id ? collections.declarations(member.id).doc(id) : null),
  );
  // The general rule holds the place, so that nobody can pay without having been told.
  if (!declaration) return <Notice title="Revisión de su declaración jurada">{REVIEW_RULE}</Notice>;
  switch (entryCheckFor(declaration, member.terms)) {
    case 'none':
      return null;
    case 'automatic':
      return (
        <Notice title="Su declaración no necesita revisión">
          Como respondió No a todas las preguntas, queda aceptada cuando se acredita el pago.
        </Notice>
      );
    case 'reviewer':
      return (
        <Notice title="Vamos a revisar su declaración jurada">
          Su cobertura empieza con el pago. Desde que se acredita, Auditoría médica tiene{' '}
          {ENROLMENT.decisionDays} días para aceptarla, pedirle documentación, proponerle una
          exclusión o no aceptar su ingreso. Si no lo aceptamos, o usted no quiere la exclusión, le
          devolvemos todo lo que pagó.
        </Notice>
      );
  }
}

/** Stands wherever a first payment can begin. It draws nothing for a renewal. */
export function ReviewAheadNotice() {
  const isRenewal = runningTerm(useMember().membership, useToday()) !== null;
  return !isRenewal && <ForNewEntry />;
}
