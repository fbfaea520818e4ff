import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';

export const PLAN_OPTIONS = ALL_PLANS.map(({ id, title }) => ({ value: id, label: title }));

/** In place of a value that a member does not have. */
export const NO_VALUE = '—';
