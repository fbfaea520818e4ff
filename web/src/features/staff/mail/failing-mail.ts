import { queries } from '@cobijo/domain/registry/queries';
import { useWorkList } from '@/shared/staff/use-work-list';

const MAIL_PER_PAGE = 20;

export const useFailingMail = () => useWorkList('mail', queries.failingMail(), MAIL_PER_PAGE);
