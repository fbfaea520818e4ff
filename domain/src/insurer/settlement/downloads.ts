export const settlementRoutes = {
  /** `month` is `YYYY-MM`, and `format` is `csv` or `xlsx`. */
  insurerSettlement: (month: string, format: string) => `/files/settlement/${month}/${format}`,
};
