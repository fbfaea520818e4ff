export const figurePersonalData = {
  figures: { nothingPersonalBecause: 'It holds totals, and names no member.' },
  figureCounts: {
    nothingPersonalBecause:
      'It holds totals and the id at which a count stopped, and is deleted when the count ends.',
  },
};
