import { Navigate, useParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { PurchasePage } from './purchase-page';
import { PurchaseSteps } from './purchase-steps';

/** The buyer is always the holder on screen. An id in the path selects nobody. */
export function PaymentPage() {
  const member = useMember();
  const { userId = member.id } = useParams();
  if (userId !== member.id) return <Navigate to={paths.paymentFor(member.id)} replace />;
  return (
    <PurchasePage title="Pago">
      <PurchaseSteps />
    </PurchasePage>
  );
}
