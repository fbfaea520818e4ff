/** One template for every step, since support sees the template's name. */
export type UnderwritingMail = {
  template: 'entry-review-news';
  memberId: string;
  reviewId: string;
  step: number;
};

export const underwritingMailNames: Record<UnderwritingMail['template'], string> = {
  'entry-review-news': 'Novedad en una revisión de ingreso',
};
