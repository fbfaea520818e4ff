import { AccessPanel } from '@/features/auth/access-panel';
import { LogoutButton } from '@/shared/session/logout-button';
import { Page } from '@/ui/page';
import { Guard } from '../guard';
import { lazyScreen, prefetch } from '@/lib/lazy-screen';
import styles from './register-screen.module.css';

const loadPurchaseSteps = () => import('@/features/customer/purchase/purchase-steps');
const PurchaseSteps = lazyScreen(loadPurchaseSteps, 'PurchaseSteps');

/** Two panels at one address: signing in slides the second one in. */
export function RegisterScreen() {
  const first = (
    <Page key="first" title="Cree su cuenta" width="wide">
      <AccessPanel onIntent={() => prefetch(loadPurchaseSteps)} />
    </Page>
  );
  return (
    <Guard role="customer" signedOut={first}>
      <Page key="second" title="Complete su compra" actions={<LogoutButton />}>
        <div className={styles.second}>
          <PurchaseSteps />
        </div>
      </Page>
    </Guard>
  );
}
