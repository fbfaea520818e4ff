export const personalDataRoutes = {
  personalData: '/files/personal-data',
};
