import { daysBetween, type Day } from '../../shared/calendar/days';

/** Something that happened to a member's money. Their account and the e-mail say the same words. */
export interface MemberNews {
  title: string;
  paragraphs: string[];
}

const DAYS_ON_SHOW = 30;

/** Whether the account still shows the news of a day. */
export const isStillNews = (day: Day, today: Day) => daysBetween(day, today) <= DAYS_ON_SHOW;
