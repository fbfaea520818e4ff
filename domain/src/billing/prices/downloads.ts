export const priceRoutes = {
  /** Public. */
  prices: '/prices.json',
};
