import { debtOf, type Debt } from '@cobijo/domain/billing/arrears/debt';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { SendMail } from '@cobijo/domain/support/sends/mail';
import { paymentLinkProblem } from '@cobijo/domain/support/sends/sends';
import { loadPriceList } from '../../../core/stores/price-list';
import {
  aboutMember,
  greet,
  SIGN_IN_NOTE,
  type Template,
  type Templates,
} from '../../../platform/mail/template';
import { howToPay } from '../../billing/orders/how-to-pay';
import { readDebitWarning } from '../../billing/orders/read-debit-warning';

const SITUATIONS: Record<Debt['state'], (lastDay: string) => string> = {
  active: () => 'Está al día. Con este enlace puede pagar su próxima cuota.',
  grace: (lastDay) =>
    `Tiene un saldo vencido. Para no perder la cobertura, pague hasta el ${lastDay}.`,
  suspended: (lastDay) =>
    `Su cobertura está suspendida. Si paga lo adeudado hasta el ${lastDay}, la recupera al día siguiente del pago, sin nuevas carencias.`,
};

const paymentLink: Template<'payment-link'> = aboutMember(async (context, member) => {
  const { today, siteUrl, settings } = context;
  const prices = await loadPriceList(context);
  if (paymentLinkProblem(member, prices, today)) return null;
  const titles = {
    subject: `Su enlace para pagar ${settings.brand}`,
    heading: 'Su enlace de pago',
  };
  const [term, debt] = [runningTerm(member.membership, today), debtOf(member, prices, today)];
  if (term && debt) {
    const situation = SITUATIONS[debt.state](formatDay(debt.lastDay));
    const warning = await readDebitWarning(context, member);
    return {
      ...titles,
      paragraphs: [greet(member), situation, ...(warning?.paragraphs ?? [])],
      ...(await howToPay(context, member, term.renewsAs)),
    };
  }
  // No amount and no bank details: money sent before the declaration would buy nothing.
  return {
    ...titles,
    paragraphs: [
      greet(member),
      'Hoy no tiene cobertura. Con este enlace puede elegir su plan, completar lo que falte y pagarlo.',
    ],
    button: { label: 'Contratar mi plan', url: siteUrl + siteRoutes.payment },
    notes: [SIGN_IN_NOTE],
  };
});

export const sendTemplates: Templates<SendMail> = { 'payment-link': paymentLink };
