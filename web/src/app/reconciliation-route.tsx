import { AdminScreen } from '@/shared/staff/admin-screen';
import { Reconciliation } from '@/features/staff/bank-statements/reconciliation';

export const ReconciliationRoute = () => (
  <AdminScreen
    title="Conciliación"
    heading="Conciliación bancaria"
    lead="Cargue el extracto y vea a qué titular corresponde cada crédito."
  >
    <Reconciliation />
  </AdminScreen>
);
