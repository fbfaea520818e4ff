export const staffPersonalData = {
  roles: {
    nothingPersonalBecause: 'Only staff have a role, and a member who has one cannot be erased.',
  },
  invitations: {
    nothingPersonalBecause:
      "It is about a future colleague and no member's account, and goes once accepted or withdrawn.",
  },
  activity: { nothingPersonalBecause: 'It holds random marks.' },
};
