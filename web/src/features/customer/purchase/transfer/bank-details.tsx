import type { Order } from '@cobijo/domain/billing/orders/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { standingOn } from '@cobijo/domain/membership/standing';
import { earliest } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { ArrowRight } from 'lucide-react';
import { paths, TRANSFER_FORM_STEP } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ReviewAheadNotice } from '@/shared/billing/review-ahead-notice';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy-button';
import { DescriptionList } from '@/ui/description-list';
import { Notice } from '@/ui/notice';
import { PageHeading } from '@/ui/page';
import { BackLink } from '../back-link';
import { TransferProgress } from './transfer-progress';
import styles from './transfer.module.css';

/** Banking apps take neither the peso sign nor the dots between thousands. */
const asPasteable = (amount: Centavos) => formatMoney(amount).replace(/[^\d,]/g, '');

export function BankDetails({ order }: { order: Order }) {
  const { referenceCode, membership } = useMember();
  const today = useToday();
  const hasExpired = today > order.lastDay;
  const standing = standingOn(membership, today);
  // The amount can hold for longer than the cover does.
  const deadline =
    'coveredThrough' in standing ? earliest(order.lastDay, standing.coveredThrough) : order.lastDay;
  const { bank, holder, cbu, alias } = settings.bankAccount;
  const [period] = order.periods;
  return (
    <>
      <TransferProgress step="details" />
      <PageHeading
        back={<BackLink to={paths.payment} label="Cambiar Método" />}
        title="Haga la transferencia"
        lead={
          !hasExpired && `Transfiera el monto exacto. Tiene tiempo hasta el ${formatDay(deadline)}.`
        }
      />
      {hasExpired ? (
        <Notice
          tone="warning"
          title={`Este monto venció el ${formatDay(order.lastDay)}`}
          action={
            <ButtonLink to={paths.payment} size="sm">
              Actualizar el monto
            </ButtonLink>
          }
        >
          Si ya transfirió {formatMoney(order.total)} hasta ese día, avísenos igual. Si todavía no
          transfirió, actualice primero el monto.
        </Notice>
      ) : (
        <Card>
          <DescriptionList
            items={[
              {
                term: period ? `Monto (${planLabel(period)})` : 'Monto',
                value: <span className={styles.amount}>{formatMoney(order.total)}</span>,
                action: <CopyButton text={asPasteable(order.total)} label="monto" />,
              },
              { term: 'Alias', value: alias, action: <CopyButton text={alias} label="alias" /> },
              {
                term: cbuKind(cbu),
                value: <span className={styles.cbu}>{cbu}</span>,
                action: <CopyButton text={cbu} label={cbuKind(cbu)} />,
              },
              {
                term: 'Su código de referencia',
                value: <span className={styles.code}>{referenceCode}</span>,
                action: <CopyButton text={referenceCode} label="código de referencia" />,
              },
              { term: 'Titular de la cuenta', value: `${holder} · CUIT ${settings.company.cuit}` },
              { term: 'Banco', value: bank },
            ]}
          />
          <Notice>
            Escriba su código <strong>{referenceCode}</strong> en el concepto o la referencia de la
            transferencia. Así reconocemos su pago más rápido.
          </Notice>
        </Card>
      )}
      <ReviewAheadNotice />
      <ButtonLink
        to={`?paso=${TRANSFER_FORM_STEP}`}
        variant={hasExpired ? 'secondary' : 'primary'}
        size="lg"
        block
        iconAfter={ArrowRight}
      >
        Ya hice la transferencia
      </ButtonLink>
    </>
  );
}
