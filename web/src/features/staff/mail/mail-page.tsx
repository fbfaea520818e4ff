import { MailCheck } from 'lucide-react';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { useFailingMail } from './failing-mail';
import { MailRow } from './mail-row';

export function MailPage() {
  const failing = useFailingMail();
  return (
    <StaffScreen
      title="Correos"
      lead="Los mensajes que no pudieron salir. Si la falla es pasajera, se reintentan solos durante dos días."
    >
      <LiveView live={failing}>
        {(page) => (
          <Stack>
            {page.rows.length === 0 && !page.previous && (
              <EmptyState title="Ningún correo falló" icon={MailCheck}>
                Si alguno no puede salir, va a aparecer aquí con su causa.
              </EmptyState>
            )}
            {page.rows.map((mail) => (
              <MailRow key={mail.id} mail={mail} />
            ))}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
    </StaffScreen>
  );
}
