import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { CLIENT_STATE_NAMES, debtOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { MessageCircle } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import styles from '@/shared/producers/producers.module.css';
import { Badge } from '@/ui/badge';
import { ButtonAnchor } from '@/ui/button';
import { Cluster, Stack } from '@/ui/layout';
import { DebtAmount } from './debt-amount';
import { ClientPhone } from './insured-table';
import { useRenewalLinks } from './use-renewal-links';

interface DebtRowProps {
  row: InsuredRow;
  prices: PriceList;
  today: Day;
}

export function DebtRow({ row, prices, today }: DebtRowProps) {
  const { whatsAppAbout } = useRenewalLinks(row);
  const debt = debtOn(row, prices, today);
  if (!debt) return null;
  const { inReview } = row.membership;
  return (
    <li className={styles.row}>
      <Stack gap={2}>
        <h3>
          <Link to={paths.producerClient(row.id)}>{row.name}</Link>
        </h3>
        <Cluster gap={2}>
          <Badge tone={debt.state === 'active' ? 'success' : 'danger'}>
            {CLIENT_STATE_NAMES[debt.state]}
          </Badge>
          {inReview && <Badge tone="info">Pago en revisión</Badge>}
          {row.hasDebit && <Badge>Débito automático</Badge>}
          {row.phone && <ClientPhone phone={row.phone} />}
        </Cluster>
      </Stack>
      <DebtAmount debt={debt} />
      <ButtonAnchor
        external
        href={whatsAppAbout(debt)}
        icon={MessageCircle}
        size="sm"
        variant={inReview || debt.state === 'active' ? 'secondary' : 'primary'}
        aria-label={`Escribir por WhatsApp a ${row.name}`}
      >
        Escribir por WhatsApp
      </ButtonAnchor>
    </li>
  );
}
