import { memberListSchemas } from './operations';

export const memberListTables = {
  members: memberListSchemas.exportMembers,
  transfers: memberListSchemas.exportTransfers,
};
