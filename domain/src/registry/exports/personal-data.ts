export const exportPersonalData = {
  exportJobs: {
    nothingPersonalBecause:
      "It holds a job's progress, and expires. Any erasure deletes every job's files and parameters.",
  },
};
