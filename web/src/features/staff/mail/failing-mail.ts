import { queries } from '@cobijo/domain/registry/queries';
import { useLiveList } from '@/lib/live/use-live-list';

const MAIL_PER_PAGE = 20;

export const useFailingMail = () => useLiveList(queries.failingMail(), MAIL_PER_PAGE);
