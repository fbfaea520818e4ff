import { addDays, daysBetween, type Day } from '../../shared/calendar/days';

const MAX_REPORT_DAYS_BACK = 30;
const LATE_REPORT_DAYS = 3;

/** The days that a customer may name when reporting a transfer. */
export const reportableDays = (today: Day) => ({
  min: addDays(today, -MAX_REPORT_DAYS_BACK),
  max: today,
});

/** The days that an admin may confirm: those open to the customer, and any since. */
export const confirmableDays = (reportedOn: Day, today: Day) => ({
  min: reportableDays(reportedOn).min,
  max: today,
});

/** Cover is backdated to the payment day, so an old one deserves a second look at the bank. */
export const isReportedLate = (paidOn: Day, reportedOn: Day) =>
  daysBetween(paidOn, reportedOn) > LATE_REPORT_DAYS;
