export const settlementPersonalData = {
  settlements: { nothingPersonalBecause: "It holds a month's sums." },
  settlementSettings: { nothingPersonalBecause: "It holds rates, and the insurer's bank account." },
};
