import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { noteQueries } from './queries';

export const noteWork = {
  followUp: workKind({
    names: ['seguimiento', 'seguimientos'],
    permission: 'notes.write',
    waiting: noteQueries.followUps(),
    workOf: ({ memberId, subject, createdAt, dueOn, assignee }) => ({
      memberId,
      detail: subject,
      since: createdAt,
      dueOn,
      assigneeId: assignee.id,
      place: `${siteRoutes.adminUsers}/${memberId}`,
    }),
  }),
};
