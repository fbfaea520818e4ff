import { whyLeftToDebit } from '@cobijo/domain/billing/cards/debit-wording';
import type { Debit } from '@cobijo/domain/people/members/debit';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { DebitFacts } from '@/shared/billing/debit-facts';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { PageHeading } from '@/ui/page';

/** Stands in for every way to pay while the debit is taking the premium, or is about to. */
export function PaidByDebitNotice({ debit }: { debit: Debit }) {
  const why = whyLeftToDebit(useMember(), useToday());
  const isPlain = !debit.isStopping && !debit.isRetrying;
  return (
    <>
      <PageHeading
        title={
          debit.isStopping
            ? 'Esperamos la baja de su débito'
            : 'Su cuota se cobra por débito automático'
        }
        lead={
          isPlain
            ? 'Para pagar de otra forma o cambiar de plan, primero detenga el débito en su cuenta. Así no paga dos veces el mismo mes.'
            : why
        }
      />
      <Card>
        <DebitFacts debit={debit} />
        <ButtonLink to={paths.account} block>
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </ButtonLink>
      </Card>
    </>
  );
}
