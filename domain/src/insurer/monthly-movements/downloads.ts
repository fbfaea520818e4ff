export const monthlyMovementRoutes = {
  /** `month` is `YYYY-MM`, and `format` is `csv` or `xlsx`. */
  insurerMovements: (month: string, format: string) => `/files/movements/${month}/${format}`,
};
