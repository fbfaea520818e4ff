export const accountingPersonalData = {
  dueClosings: { nothingPersonalBecause: 'It holds the month that waits to be closed.' },
};
