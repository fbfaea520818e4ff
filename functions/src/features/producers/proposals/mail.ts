import { PLANS } from '@cobijo/domain/catalogue/plans';
import { pricesOn } from '@cobijo/domain/catalogue/prices';
import type { ProposalMail } from '@cobijo/domain/producers/proposals/mail';
import { isLive, PROPOSAL_KEPT_DAYS } from '@cobijo/domain/producers/proposals/proposal';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { keptLinkOf, siteRoutes } from '@cobijo/domain/shared/site-routes';
import { loadPriceList } from '../../../core/stores/price-list';
import type { Template, Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { servingSellerOf } from './proposal-store';

/** The address may be mistyped, so it carries the first name and no other detail. */
const proposalLetter: Template<'proposal'> = async (context, { proposalId, revision }) => {
  const { today, siteUrl, settings } = context;
  const proposal = await read(context, collections.proposals.doc(proposalId));
  if (!proposal?.client || proposal.revision !== revision || !isLive(proposal, today)) return null;
  const { client, planId, validThrough } = proposal;
  const seller = await servingSellerOf(context, proposal);
  const price = pricesOn(await loadPriceList(context), today)[planId];
  return {
    subject: `Su propuesta de ${settings.brand}`,
    heading: 'Su propuesta está lista',
    paragraphs: [
      `Hola, ${client.firstName}:`,
      `${seller ? `${seller.name} le preparó` : 'Le preparamos'} una propuesta con sus datos ` +
        'ya cargados. Revíselos, complete su declaración jurada en privado y pague. ' +
        'No tiene cobertura ni debe nada hasta entonces.',
    ],
    facts: [
      {
        rows: [
          ['Plan', PLANS[planId].title],
          ['Precio de hoy', `${formatMoney(price)} por mes`],
          ['El enlace sirve hasta el', formatDay(validThrough)],
        ],
      },
    ],
    button: { label: 'Ver mi propuesta', url: siteUrl + keptLinkOf(siteRoutes.proposal, proposal) },
    notes: [
      `Si no la pidió, ábrala y elija «No me interesa» para borrar sus datos. Si no hace nada, los borramos ${PROPOSAL_KEPT_DAYS} días después de que venza.`,
    ],
  };
};

export const proposalTemplates: Templates<ProposalMail> = { proposal: proposalLetter };
