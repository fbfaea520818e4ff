import { useNavigate } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useOwnMember } from '@/lib/session/session';
import { Whose } from '@/ui/account-owner';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Illustration } from '@/ui/illustration';
import { Cluster } from '@/ui/layout';

export function TransferConfirmation() {
  const { email } = useOwnMember();
  const navigate = useNavigate();
  const goToAccount = () => void navigate(paths.account, { replace: true });
  return (
    <Dialog
      title="¡Recibimos su aviso de pago!"
      onClose={goToAccount}
      actions={
        <Button onClick={goToAccount}>
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </Button>
      }
    >
      <Cluster justify="center">
        <Illustration name="done" />
      </Cluster>
      <p>
        Vamos a verificar la transferencia con el banco. Cuando esté aprobada lo va a ver en su
        cuenta, y le escribimos a <strong>{email}</strong>.
      </p>
    </Dialog>
  );
}
