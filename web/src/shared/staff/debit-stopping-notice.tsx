import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { Notice } from '@/ui/notice';

export const DebitStoppingNotice = ({ member }: { member: Member | null | undefined }) =>
  isDebitStopping(member) && (
    <Notice tone="warning" title="La baja del débito automático está pendiente">
      Mercado Pago todavía no la confirmó, y hasta entonces podría cobrar una cuota. Se reintenta
      cada hora.
    </Notice>
  );
