import { fullName } from '@cobijo/domain/people/members/records';
import { contactOfRow } from '@cobijo/domain/producers/client-contact';
import { receiptText } from '@cobijo/domain/producers/pay/cash';
import { producerPayRoutes } from '@cobijo/domain/producers/pay/downloads';
import type { InsuredRow, Producer } from '@cobijo/domain/producers/records';
import { whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import type { OperationResult } from '@cobijo/domain/registry/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { MessageCircle } from 'lucide-react';
import { FileButton } from '@/shared/files/file-button';
import styles from '@/shared/producers/pay/pay.module.css';
import { ButtonAnchor } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';

interface CashReceiptDialogProps {
  producer: Producer;
  client: InsuredRow;
  receipt: OperationResult<'takeCash'>;
  onClose: () => void;
}

/** Made to be shown across the desk. */
export function CashReceiptDialog({ producer, client, receipt, onClose }: CashReceiptDialogProps) {
  const { receiptNumber, amount, paidOn } = receipt;
  const [contact, producerName] = [contactOfRow(client), fullName(producer)];
  const text = receiptText({ ...receipt, contact, producerName, brand: settings.brand });
  const actions = (
    <>
      <FileButton
        route={producerPayRoutes.cashReceipt(producer.id, receiptNumber)}
        mode="download"
        variant="secondary"
      >
        Descargar el PDF
      </FileButton>
      <ButtonAnchor external href={whatsAppLink(contact.phone, text)} icon={MessageCircle}>
        Enviar por WhatsApp
      </ButtonAnchor>
    </>
  );
  return (
    <Dialog title={`Recibo ${receiptNumber}`} actions={actions} onClose={onClose}>
      <Card tone="soft">
        <div>
          <p>Pago registrado</p>
          <p className={styles.headline}>{formatMoney(amount)}</p>
        </div>
        <DescriptionList
          items={[
            { term: 'Titular', value: client.name },
            { term: 'Fecha', value: formatDay(paidOn) },
            { term: 'Cobró, en efectivo', value: producerName },
          ]}
        />
      </Card>
      <Muted small>
        {contact.holder ? contact.name : 'Su cliente'} también lo recibe por correo, y lo tiene en
        su cuenta.
      </Muted>
    </Dialog>
  );
}
