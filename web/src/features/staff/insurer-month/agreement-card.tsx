import { SHARE_BASE_NAMES } from '@cobijo/domain/insurer/settlement/lines';
import type { DatedAgreement } from '@cobijo/domain/insurer/settlement/agreement';
import { maySettleElsewhere } from '@cobijo/domain/insurer/settlement/settings-changes';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatRate } from '@cobijo/domain/shared/rate';
import { useState } from 'react';
import { useMay } from '@/lib/session/use-may';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { AgreementDialog, WithdrawAgreementDialog, type SettingsProps } from './agreement-dialogs';
import { InsurerAccountDialog } from './insurer-account-dialog';
import { SettledElsewhereDialog } from './settled-elsewhere-dialog';

const describe = ({ share, shareBase, taxes, fees, stamps, daysToRemit }: DatedAgreement) =>
  `Participación del ${formatRate(share)} sobre ${SHARE_BASE_NAMES[shareBase]}. ` +
  `Impuestos ${formatRate(taxes)}, tasas ${formatRate(fees)} y sellados ` +
  `${formatRate(stamps)}. Días para rendir: ${daysToRemit}.`;

type Opened = 'agreement' | 'account' | 'elsewhere' | DatedAgreement;

/** Treasury reads it, and an owner changes it. */
export function AgreementCard(props: SettingsProps) {
  const { month, settings, closedThrough } = props;
  const { agreements, account, settledElsewhereThrough: elsewhere } = settings;
  const mayEdit = useMay('settlement.manage');
  const [opened, setOpened] = useState<Opened | null>(null);
  const onClose = () => setOpened(null);
  const opener = (what: Opened, text: string, label: string) =>
    mayEdit && (
      <Button
        variant="ghost"
        size="sm"
        aria-label={`${text} ${label}`}
        onClick={() => setOpened(what)}
      >
        {text}
      </Button>
    );

  const inForce = agreements.findLastIndex(({ from }) => from <= month);
  const dated = agreements.slice(Math.max(0, inForce)).map((each) => ({
    term: `Desde ${formatMonth(each.from)}`,
    value: describe(each),
    action:
      each.from > (closedThrough ?? '') &&
      opener(each, 'Retirar', `las condiciones de ${formatMonth(each.from)}`),
  }));
  const samples = { term: 'Participación e impuestos', value: 'Valores de ejemplo' };
  const mayMark = maySettleElsewhere(settings, closedThrough);
  const items = [
    ...(inForce < 0 ? [samples] : []),
    ...dated,
    {
      term: 'Cuenta de la aseguradora',
      value: account
        ? `${account.holderName}, ${cbuKind(account.cbu)} ${account.cbu}`
        : 'Falta cargarla',
      action: opener('account', account ? 'Cambiar' : 'Cargar', 'la cuenta de la aseguradora'),
    },
    ...(elsewhere || mayMark
      ? [
          {
            term: 'Meses rendidos por fuera del sistema',
            value: elsewhere ? `Hasta ${formatMonth(elsewhere)}` : 'Ninguno',
            action: mayMark && opener('elsewhere', 'Cambiar', 'los meses rendidos por fuera'),
          },
        ]
      : []),
  ];
  return (
    <Card title="Condiciones con la aseguradora">
      <DescriptionList items={items} />
      {mayEdit ? (
        <Cluster>
          <Button variant="secondary" size="sm" onClick={() => setOpened('agreement')}>
            Cargar condiciones
          </Button>
        </Cluster>
      ) : (
        <Muted small>Solo Dirección puede cambiarlas.</Muted>
      )}
      {opened === 'agreement' && <AgreementDialog {...props} onClose={onClose} />}
      {opened === 'account' && <InsurerAccountDialog account={account} onClose={onClose} />}
      {opened === 'elsewhere' && <SettledElsewhereDialog through={elsewhere} onClose={onClose} />}
      {opened && typeof opened === 'object' && (
        <WithdrawAgreementDialog from={opened.from} settings={settings} onClose={onClose} />
      )}
    </Card>
  );
}
