import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import { overchargeNews } from '@cobijo/domain/billing/held-payments/held-news';
import { priceDifferenceIdOf } from '@cobijo/domain/billing/ledger/records';
import type { PriceMail } from '@cobijo/domain/billing/prices/mail';
import {
  firstChargeFrom,
  priceKeyOf,
  riseToTell,
} from '@cobijo/domain/billing/prices/member-prices';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { PREMIUM_CHANGE } from '@cobijo/domain/catalogue/policy';
import { premiumOf } from '@cobijo/domain/catalogue/prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { loadPriceList } from '../../../core/stores/price-list';
import {
  aboutMember,
  accountButton,
  greet,
  type Templates,
  type Template,
} from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const priceNotice: Template<'price-notice'> = aboutMember(async (context, member, queued) => {
  const term = runningTerm(member.membership, context.today);
  const list = await loadPriceList(context);
  const entry = list.find((each) => priceKeyOf(each) === queued.key);
  // A copy may leave after the notice itself, which has then fixed the day.
  const told = queued.isCopy && !term?.ending ? term?.priceNotices[queued.key] : undefined;
  const appliesOn = told ?? (term && riseToTell(term, list, queued, context.today)?.appliesOn);
  if (!term || !entry || !appliesOn) return null;
  const { planId, billing } = term.renewsAs;
  const firstCharge = formatDay(firstChargeFrom(term, appliesOn));
  const title = 'Cambia el precio de su plan';
  const rows = [
    ['Plan', planLabel(term.renewsAs)],
    ['Nuevo importe', formatMoney(premiumOf(entry.monthly, planId, billing))],
    ['Primera cuota con ese importe', firstCharge],
  ] as const;
  return {
    subject: title,
    heading: title,
    paragraphs: [
      greet(member),
      `El nuevo precio rige desde la cuota que vence el ${firstCharge}. Lo que ya pagó y las cuotas anteriores no cambian.`,
      ...(hasActiveDebit(member) && !member.debit?.isStopping
        ? ['Actualizaremos su débito automático; no tiene que hacer nada.']
        : []),
    ],
    facts: [{ rows }],
    button: accountButton(context),
    notes: [
      `Si no está de acuerdo, escríbanos a ${context.settings.emails.support} dentro de los ${PREMIUM_CHANGE.objectionDays} días.`,
    ],
  };
});

const overcharged: Template<'overcharged'> = aboutMember(async (context, member, { paymentId }) => {
  const task = await read(context, collections.heldPayments.doc(priceDifferenceIdOf(paymentId)));
  const news = task && overchargeNews(task);
  if (!news) return null;
  return {
    subject: news.title,
    heading: news.title,
    paragraphs: [
      greet(member),
      ...news.paragraphs,
      `Si tiene dudas, escríbanos a ${context.settings.emails.support}.`,
    ],
    button: accountButton(context),
  };
});

export const priceTemplates: Templates<PriceMail> = {
  'price-notice': priceNotice,
  overcharged,
};
