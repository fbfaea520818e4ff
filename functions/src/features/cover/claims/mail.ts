import type { ClaimMail } from '@cobijo/domain/cover/claims/mail';
import { collections } from '@cobijo/domain/registry/collections';
import { claimRouteOf } from '@cobijo/domain/shared/site-routes';
import { aboutMember, greet, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { claimNews } from './claim-letter';

export const claimTemplates: Templates<ClaimMail> = {
  'claim-news': aboutMember(async (context, member, { claimId, step }) => {
    const claim = await read(context, collections.claims.doc(claimId));
    const taken = claim?.steps[step];
    const news = claim && taken && claimNews(claim, taken, context.today);
    if (!news) return null;
    return {
      subject: `${news.heading} (${claim.number})`,
      heading: news.heading,
      paragraphs: [greet(member), ...news.paragraphs],
      facts: [{ rows: [['Número de siniestro', claim.number]] }],
      button: { label: 'Ver mi siniestro', url: context.siteUrl + claimRouteOf(claimId) },
    };
  }),
};
