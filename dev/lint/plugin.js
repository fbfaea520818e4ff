import { declaredQueries } from './declared-queries.js';
import { importBoundaries } from './import-boundaries.js';
import { noClock } from './no-clock.js';
import { noUnreadMembers } from './no-unread-members.js';

export default {
  meta: { name: 'cobijo' },
  rules: {
    'declared-queries': declaredQueries,
    'import-boundaries': importBoundaries,
    'no-clock': noClock,
    'no-unread-members': noUnreadMembers,
  },
};
