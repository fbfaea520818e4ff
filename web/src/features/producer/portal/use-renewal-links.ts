import type { Debt } from '@cobijo/domain/billing/arrears/debt';
import { fullName } from '@cobijo/domain/people/members/records';
import { contactOfRow, linkFor, namingHolder } from '@cobijo/domain/producers/client-contact';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { reminderText, whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';
import { useProducer } from './use-producer';

/** Where a client pays, and the WhatsApp message that asks them, or their carer, to do it. */
export function useRenewalLinks(row: InsuredRow) {
  const producerName = fullName(useProducer());
  const contact = contactOfRow(row);
  const paymentUrl = linkFor(contact, window.location.origin + paths.payment);
  function whatsAppAbout(debt: Debt) {
    const names = { clientName: contact.name, producerName, brand: settings.brand };
    const text = reminderText({ ...names, debt, paymentUrl, hasDebit: row.hasDebit });
    return whatsAppLink(contact.phone, namingHolder(contact, text));
  }
  return { paymentUrl, whatsAppAbout };
}
