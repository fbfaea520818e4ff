import type { Debit } from '@cobijo/domain/people/members/debit';
import { paths } from '@/lib/paths';
import { DebitFacts } from '@/shared/billing/debit-facts';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { PageHeading } from '@/ui/page';

/** Stands in for every way to pay while the debit is about to take the premium. */
export const PaidByDebitNotice = ({ debit }: { debit: Debit }) => (
  <>
    <PageHeading
      title="Su cuota se cobra por débito automático"
      lead="Para pagar de otra forma o cambiar de plan, primero detenga el débito en su cuenta. Así no paga dos veces el mismo mes."
    />
    <Card>
      <DebitFacts debit={debit} />
      <ButtonLink to={paths.account} block>
        Ir a mi cuenta
      </ButtonLink>
    </Card>
  </>
);
