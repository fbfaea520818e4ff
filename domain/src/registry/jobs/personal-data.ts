export const jobPersonalData = {
  jobRuns: {
    nothingPersonalBecause: 'It holds counts, and the ids of records that failed, and it expires.',
  },
};
