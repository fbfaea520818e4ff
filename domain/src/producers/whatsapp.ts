import type { Debt } from '../billing/arrears/debt';
import { formatDay } from '../shared/calendar/format';
import { formatMoney } from '../shared/money';

/** WhatsApp knows an Argentine mobile only with the 9 that people leave out. Without a phone it asks whom. */
export function whatsAppLink(phone: string, text: string): string {
  const number = phone.replace(/\D/g, '').replace(/^54(?!9)/, '549');
  return `https://wa.me/${number}?text=${encodeURIComponent(text)}`;
}

interface Reminder {
  clientName: string;
  /** Left out when the company itself writes. */
  producerName?: string;
  brand: string;
  debt: Debt;
  paymentUrl: string;
  /** The producer cannot see whether a charge is under way, and the client's account can. */
  hasDebit?: boolean;
}

/** A phone may be shared, so it names neither the plan nor the policy. */
export function reminderText(reminder: Reminder) {
  const { clientName, producerName, brand, debt, paymentUrl, hasDebit } = reminder;
  const [amount, day] = [formatMoney(debt.amount), formatDay(debt.lastDay)];
  const amountDay = formatDay(debt.lastDayAtThisAmount);
  const rises = debt.lastDayAtThisAmount < debt.lastDay;
  const news = {
    active: `Su cuota de ${amount} vence el ${day}.`,
    grace: `Tiene un saldo vencido de ${amount}. Tiene cobertura hasta el ${day}.${rises ? ` Después del ${amountDay} se suma otra cuota.` : ''}`,
    suspended: `Su cobertura está suspendida. Para recuperarla, pague ${amount} hasta el ${amountDay}.${rises ? ` Después se suma otra cuota, y tiene tiempo hasta el ${day}.` : ''}`,
  };
  return [
    `Hola, ${clientName}. ${producerName ? `Le escribe ${producerName},` : 'Le escribimos'} de ${brand}.`,
    news[debt.state],
    hasDebit
      ? `Tiene débito automático: para no pagar dos veces, vea si le hace falta pagar en ${paymentUrl}`
      : `Puede pagar en ${paymentUrl}`,
    'Si ya pagó, no tenga en cuenta este mensaje.',
  ].join('\n');
}
