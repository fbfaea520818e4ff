import { AdminScreen } from '@/shared/staff/staff-screen';
import { Reconciliation } from '@/features/staff/bank-statements/reconciliation-page';

export const ReconciliationRoute = () => (
  <AdminScreen
    title="Conciliación"
    heading="Conciliación bancaria"
    lead="Cargue el extracto y vea a qué titular corresponde cada crédito."
  >
    <Reconciliation />
  </AdminScreen>
);
