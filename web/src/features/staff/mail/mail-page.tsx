import { MailCheck } from 'lucide-react';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { useFailingMail } from './failing-mail';
import { FlaggedAddresses } from './flagged-addresses';
import { MailRow } from './mail-row';
import { ResendAll } from './resend-all';

export function MailPage() {
  const failing = useFailingMail();
  return (
    <StaffScreen
      title="Correos"
      lead="Los mensajes que no salieron o no llegaron. Si SendGrid falla, se reintentan solos durante dos días."
    >
      <FlaggedAddresses />
      <LiveView live={failing}>
        {(page) => (
          <Stack>
            {page.rows.length === 0 && !page.previous && !page.isOneItem && (
              <EmptyState title="Ningún correo falló" icon={MailCheck}>
                Si alguno no puede salir, va a aparecer aquí con su causa.
              </EmptyState>
            )}
            {page.rows.length > 0 && !page.isOneItem && <ResendAll />}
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
