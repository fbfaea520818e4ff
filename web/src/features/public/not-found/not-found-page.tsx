import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { MessagePanel } from '@/ui/message-panel';
import { Page } from '@/ui/page';

const REDIRECT_MS = 3000;

export function NotFoundPage() {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate(paths.home, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate]);

  return (
    <Page title="Ruta no encontrada">
      <MessagePanel
        illustration="lost"
        eyebrow="Error 404"
        title="Ruta no encontrada"
        action={
          <ButtonLink to={paths.home} replace variant="secondary">
            Ir ahora
          </ButtonLink>
        }
      >
        Volviendo a la página principal...
      </MessagePanel>
    </Page>
  );
}
