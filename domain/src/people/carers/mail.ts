export type CarerMail =
  | { template: 'care-invitation'; memberId: string }
  | {
      template: 'care-news';
      memberId: string;
      carerId: string;
      event: 'started' | 'ended' | 'taken-over';
      reader: 'holder' | 'carer';
    };

export const carerMailNames: Record<CarerMail['template'], string> = {
  'care-invitation': 'Invitación a su cuenta',
  'care-news': 'Cambio de la persona a cargo',
};
