import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import { awaitsAmount } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { privateDrafts } from '@/lib/memory-drafts';
import { useToday } from '@/lib/use-today';
import { RecentDayField } from '@/ui/form/day-fields';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { KeepDraft } from '../parts/keep-draft';
import { PayeeDialog } from './payee-dialog';

const WORDS = {
  answer: {
    title: 'Escribir un mensaje',
    lead: 'Lo lee el equipo médico que evalúa su caso.',
    label: 'Su mensaje',
  },
  'late-reason': {
    title: 'El motivo de la demora',
    lead: 'Si no pudo avisar antes, no pierde su derecho.',
    label: '¿Por qué no pudo avisar antes?',
  },
  'second-look': {
    title: 'Pedir una segunda revisión',
    lead: 'Se puede pedir una sola vez. Si tiene documentos nuevos, agréguelos también.',
    label: '¿Por qué no está de acuerdo?',
  },
};

export type DialogName = keyof typeof WORDS | 'payee' | 'discharge' | 'withdraw';

export interface CardProps {
  claim: Claim;
  onOpen: (dialog: DialogName) => void;
}

interface DialogProps {
  claim: Claim;
  onClose: () => void;
}

function MessageDialog({ name, claim, onClose }: DialogProps & { name: keyof typeof WORDS }) {
  const { title, lead, label } = WORDS[name];
  const draftName = `${claim.id}:${name}`;
  const draft = privateDrafts.read(draftName) as { message: string } | undefined;
  const initial = { requestId: crypto.randomUUID(), claimId: claim.id, message: '', ...draft };

  async function send({ requestId, ...values }: typeof initial) {
    await (name === 'second-look'
      ? callOperation('askSecondLook', values)
      : callOperation('answerClaim', {
          ...values,
          requestId,
          isLateReason: name === 'late-reason',
        }));
    privateDrafts.drop(draftName);
  }

  return (
    <FormDialog
      title={title}
      initialValues={initial}
      schema={claimSchemas.answerClaim()}
      submitLabel="Enviar"
      onSubmit={send}
      successMessage="Lo recibimos"
      onClose={onClose}
    >
      {({ message }) => (
        <>
          <KeepDraft name={draftName} values={message ? { message } : null} />
          <p>
            {lead}
            {name === 'answer' &&
              claim.status === 'awaiting-proof' &&
              ' Con su respuesta retomamos la evaluación, así que agregue antes los documentos que tenga.'}
          </p>
          <TextAreaField name="message" label={label} rows={5} autoComplete="off" />
        </>
      )}
    </FormDialog>
  );
}

function DischargeDialog({ claim, onClose }: DialogProps) {
  const today = useToday();
  const isCare = claim.benefit === 'long-term-care';
  return (
    <FormDialog
      title={isCare ? 'Informar el fin de los cuidados' : 'Informar el alta'}
      initialValues={{ claimId: claim.id, dischargedOn: '' }}
      schema={claimSchemas.reportDischarge(today)}
      submitLabel="Informar"
      onSubmit={(values) => callOperation('reportDischarge', values)}
      successMessage="Lo recibimos"
      onClose={onClose}
    >
      <RecentDayField
        name="dischargedOn"
        label={isCare ? 'Último día con ayuda' : 'Día del alta'}
        hint={`El primer día fue el ${formatDay(claim.eventOn)}.`}
        min={claim.eventOn}
        max={today}
        autoComplete="off"
      />
    </FormDialog>
  );
}

const WithdrawDialog = ({ claim, onClose }: DialogProps) => (
  <FormDialog
    title="¿Retirar la denuncia?"
    initialValues={{ claimId: claim.id }}
    submitLabel="Sí, retirarla"
    isDestructive
    onSubmit={(values) => callOperation('withdrawClaim', values)}
    successMessage="Denuncia retirada"
    onClose={onClose}
  >
    <p>
      {awaitsAmount(claim) && 'Este siniestro ya está aceptado. '}Si la retira, no se paga, y no se
      puede deshacer. Si solo quiere corregir un dato, escríbanos un mensaje.
    </p>
  </FormDialog>
);

export function ClaimDialog({ name, ...props }: DialogProps & { name: DialogName }) {
  if (name === 'payee') return <PayeeDialog {...props} />;
  if (name === 'discharge') return <DischargeDialog {...props} />;
  if (name === 'withdraw') return <WithdrawDialog {...props} />;
  return <MessageDialog name={name} {...props} />;
}
