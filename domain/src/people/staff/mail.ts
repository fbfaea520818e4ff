export type StaffMail = { template: 'staff-invitation'; invitationId: string };

export const staffMailNames: Record<StaffMail['template'], string> = {
  'staff-invitation': 'Invitación al equipo',
};
