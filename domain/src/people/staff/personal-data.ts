export const staffPersonalData = {
  roles: {
    nothingPersonalBecause: 'Only staff have a role, and a member who has one cannot be erased.',
  },
  activity: { nothingPersonalBecause: 'It holds random marks.' },
};
