import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { TEMPLATE_NAMES } from '@cobijo/domain/registry/mail/names';
import { queries } from '@cobijo/domain/registry/queries';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Row, PagedRows, ROWS_PER_PAGE } from './paged-rows';

const STATUSES = {
  queued: { label: 'En cola', tone: 'info' },
  retrying: { label: 'Reintentando', tone: 'warning' },
  sent: { label: 'Enviado', tone: 'success' },
  skipped: { label: 'Ya no hacía falta', tone: 'neutral' },
  failed: { label: 'No enviado', tone: 'danger' },
  bounced: { label: 'No llegó', tone: 'danger' },
} as const;

export function MailCard({ memberId }: { memberId: string }) {
  const mail = useLiveList(queries.mailOf(memberId), ROWS_PER_PAGE);
  return (
    <Card title="Correos">
      <PagedRows live={mail} empty="Todavía no le escribimos.">
        {({ content, to, queuedAt, status, undelivered }) => (
          <Row
            title={TEMPLATE_NAMES[content.template]}
            detail={`${formatInstant(queuedAt)} · ${to || 'sin destinatario'}`}
          >
            <Badge tone={STATUSES[status].tone}>
              {STATUSES[undelivered ? 'bounced' : status].label}
            </Badge>
            {(status === 'failed' || status === 'retrying') && (
              <Link to={paths.adminMail}>Ver la causa</Link>
            )}
          </Row>
        )}
      </PagedRows>
    </Card>
  );
}
