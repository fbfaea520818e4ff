export const declarationRoutes = {
  /** Public: it is blank. */
  declarationForm: '/files/declaration-form',
  declaration: (memberId: string, id: string) => `/files/declarations/${memberId}/${id}`,
};
