import { SESSION_END_MESSAGES } from '@cobijo/domain/people/auth/session-end';
import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useSession } from '@/lib/session/session';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Illustration } from '@/ui/illustration';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import styles from './auth.module.css';
import { LoginForm } from './login-form';
import { useGoBack } from './use-go-back';

const PURPOSES = {
  account: {
    title: 'Ingrese a su cuenta',
    lead: 'Vea su cobertura y descargue su certificado.',
    alternative: undefined,
  },
  payment: {
    title: 'Ingrese para pagar',
    lead: 'Su compra sigue donde la dejó.',
    alternative: (
      <>
        ¿Todavía no tiene cuenta? <Link to={paths.register}>Registrate</Link>
      </>
    ),
  },
  admin: {
    title: 'Panel de administración',
    lead: 'Ingrese con su cuenta de administrador.',
    alternative: <Link to={paths.home}>Volver al sitio</Link>,
  },
  producer: {
    title: 'Portal de productores',
    lead: 'Ingrese con su cuenta de productor.',
    alternative: (
      <>
        ¿Todavía no tiene cuenta? <Link to={paths.producerSignUp}>Regístrese como productor</Link>
      </>
    ),
  },
};

export function LoginPage({ purpose }: { purpose: keyof typeof PURPOSES }) {
  const { title, lead, alternative } = PURPOSES[purpose];
  const session = useSession();
  const endedBy = session.status === 'signed-out' && session.endedBy;
  const goBack = useGoBack(paths.home);
  const exit = purpose === 'payment' && (
    <Button variant="ghost" icon={ArrowLeft} onClick={goBack}>
      Salir
    </Button>
  );
  return (
    <Page title={title} width="narrow" actions={exit}>
      <div className={styles.welcome}>
        <Illustration name="shelter" />
        <PageHeading title={title} lead={lead} />
      </div>
      {endedBy && (
        <div role="alert">
          <Notice tone="warning" title="Su sesión se cerró">
            {SESSION_END_MESSAGES[endedBy]}
          </Notice>
        </div>
      )}
      <Card>
        <LoginForm
          alternative={alternative}
          failureTitle={purpose === 'producer' ? 'Error de autenticación.' : undefined}
        />
      </Card>
    </Page>
  );
}
