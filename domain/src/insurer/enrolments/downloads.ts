export const enrolmentRoutes = {
  enrolments: (scope: string, format: string) => `/files/enrolments/${scope}/${format}`,
  /** `extra` is `family`. */
  enrolmentsWith: (scope: string, format: string, extra: string) =>
    `/files/enrolments/${scope}/${format}/${extra}`,
};
