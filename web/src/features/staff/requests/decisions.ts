import type { Permission } from '@cobijo/domain/people/staff/permissions';
import { formatMoney } from '@cobijo/domain/shared/money';
import {
  isBeingErased,
  type MemberRequest,
  type Refund,
} from '@cobijo/domain/rights/requests/records';
import { callOperation } from '@/lib/call-operation';

interface Typed {
  note: string;
  memberKey: string;
}

export interface Decision {
  label: string;
  variant: 'primary' | 'secondary' | 'ghost' | 'danger';
  explanation: string;
  /** `answer` is read by the member, and `reason` only by admins. `consent` is a box to tick. */
  asks: 'answer' | 'reason' | 'consent';
  needsMember?: boolean;
  /** The payout that it marks as paid. */
  payoutId?: string;
  permission: Permission;
  /** Gives what to tell the admin. */
  run: (typed: Typed) => Promise<string>;
}

const closing =
  (requestId: string, status: 'done' | 'refused' | 'discarded', told: string) =>
  async ({ note }: Typed) => {
    await callOperation('closeRequest', { requestId, status, note });
    return told;
  };

const refuse = ({ id }: MemberRequest): Decision => ({
  label: 'Rechazar',
  variant: 'ghost',
  explanation: 'Explique por qué no corresponde. El titular recibe un aviso y lo lee en su cuenta.',
  permission: 'requests.handle',
  asks: 'answer',
  run: closing(id, 'refused', 'Solicitud rechazada'),
});

function apply(
  { id, status, effect }: MemberRequest,
  label: string,
  explanation: string,
): Decision {
  return {
    label,
    variant: 'primary',
    explanation,
    permission: 'requests.handle',
    asks: 'reason',
    needsMember: status === 'unmatched',
    async run(typed) {
      const acceptsLate = effect?.kind === 'late';
      const applied = await callOperation('applyRequest', { ...typed, requestId: id, acceptsLate });
      return applied.status === 'done' ? 'Solicitud resuelta' : 'Sigue pendiente: vea por qué';
    },
  };
}

const whileUnconfirmed = (request: MemberRequest): Decision[] => [
  apply(
    request,
    'Confirmar',
    'Cualquiera pudo escribir estos datos: confirme solo tras comprobar que la pide el titular. Cuenta desde el día en que se pidió y no se puede deshacer.',
  ),
  {
    label: 'Descartar',
    variant: 'ghost',
    explanation: 'No cambia ninguna cobertura ni se avisa a nadie.',
    permission: 'requests.handle',
    asks: 'reason',
    run: closing(request.id, 'discarded', 'Solicitud descartada'),
  },
];

function forRefund(
  { id: requestId, payoutId }: MemberRequest,
  { amount, provider, cardPaymentIds }: Refund,
): Decision[] {
  const settling =
    (action: 'card' | 'paid' | 'waive') =>
    async ({ note }: Typed) => {
      const { status } = await callOperation('settleRefund', { requestId, action, amount, note });
      return status === 'open' ? 'El reintegro sigue pendiente' : 'Reintegro resuelto';
    };
  const byCard: Decision = {
    label: provider === 'idle' ? 'Devolver por Mercado Pago' : 'Reintentar en Mercado Pago',
    variant: provider === 'idle' ? 'primary' : 'secondary',
    explanation:
      'Lo pagado por Mercado Pago vuelve entero al mismo medio. Repetirlo no lo duplica.',
    permission: 'money.manage',
    asks: 'reason',
    run: settling('card'),
  };
  if (provider === 'asking') return [byCard];
  return [
    ...(cardPaymentIds.length > 0 ? [byCard] : []),
    {
      label: 'Ya lo devolví',
      variant:
        payoutId || (cardPaymentIds.length > 0 && provider === 'idle') ? 'secondary' : 'primary',
      payoutId,
      explanation: `Esto no mueve dinero: anota que usted ya devolvió ${formatMoney(amount)}, y se lo avisa al titular. Escriba la referencia del banco.`,
      permission: 'money.manage',
      asks: 'reason',
      run: settling('paid'),
    },
    {
      label: 'No corresponde',
      variant: 'ghost',
      explanation: 'Cierra el reintegro sin pagarlo, por ejemplo ante un fraude.',
      permission: 'money.manage',
      asks: 'reason',
      run: settling('waive'),
    },
  ];
}

function forDeletion(request: MemberRequest): Decision[] {
  const isStarted = isBeingErased(request);
  const erase: Decision = {
    label: isStarted ? 'Continuar la eliminación' : 'Eliminar los datos',
    variant: 'danger',
    explanation:
      'Se borran su acceso, sus datos y los de su familia, sus declaraciones, certificados, comprobantes y correos. Queda solo el registro contable de sus pagos.',
    permission: 'members.erase',
    asks: 'consent',
    async run() {
      await callOperation('eraseMember', { requestId: request.id });
      return 'Datos eliminados';
    },
  };
  return isStarted ? [erase] : [erase, refuse(request)];
}

/** What an admin can do about a pending request. */
export function decisionsFor(request: MemberRequest): Decision[] {
  const { id, kind, status, effect, refund } = request;
  if (status !== 'open') return whileUnconfirmed(request);
  if (refund) return forRefund(request, refund);
  if (kind === 'deletion') return forDeletion(request);
  if (kind === 'correction') {
    const done: Decision = {
      label: 'Ya lo corregí',
      variant: 'primary',
      explanation: 'Corrija antes el dato en la ficha del titular. Aquí solo le cuenta qué cambió.',
      permission: 'requests.handle',
      asks: 'answer',
      run: closing(id, 'done', 'Solicitud resuelta'),
    };
    return [done, refuse(request)];
  }
  const applying =
    effect?.kind === 'late'
      ? apply(
          request,
          'Aceptar fuera de plazo',
          'La cobertura termina el día en que lo pidió, y se devuelve todo lo pagado por esta póliza.',
        )
      : apply(
          request,
          'Aplicar',
          'Resuelva antes su pago en revisión. La solicitud cuenta desde el día en que se hizo.',
        );
  return [applying, refuse(request)];
}
