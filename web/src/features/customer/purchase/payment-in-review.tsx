import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster } from '@/ui/layout';
import { Illustration } from '@/ui/illustration';
import { PageHeading } from '@/ui/page';
import { ReviewFacts } from '@/shared/billing/review-facts';

/** Stands in for every way to pay while a payment awaits its verdict. */
export function PaymentInReview() {
  return (
    <>
      <PageHeading
        title="Pago en revisión"
        lead="Ya tenemos los datos de su pago y lo estamos verificando. No hace falta que vuelva a pagar: le avisamos por correo apenas esté confirmado."
      />
      <Card>
        <Cluster justify="center">
          <Illustration name="review" />
        </Cluster>
        <ReviewFacts />
        <ButtonLink to={paths.account} block>
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </ButtonLink>
      </Card>
    </>
  );
}
