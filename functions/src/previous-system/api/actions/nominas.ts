import { PLANS } from '@cobijo/domain/catalogue/plans';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { listEnrolments } from '../../../features/insurer/enrolments/list-enrolments';
import { success, type Action } from '../action';
import { CHARGE_DATE_FIELD, endOf, NONE, PLAN_FIELD, STATUS_FIELD } from '../fields';

export const nominas: Action = {
  access: 'enrolments.export',
  onlyReads: true,
  async run(context) {
    const enrolments = await listEnrolments(context, 'active');
    const data = enrolments.map(({ city, country, ...row }) => ({
      cuil: row.cuil || NONE,
      first_name: row.firstName,
      last_Name: row.lastName,
      email: row.email,
      user_registration_geolocation: JSON.stringify({ city, country }),
      user_registration_input_address: row.address,
      user_registration_input_phone_number: row.phone,
      [context.settings.legacyApi.birthDateKey]: row.birthDate,
      [PLAN_FIELD]: PLANS[row.planId].title,
      [STATUS_FIELD]: '1',
      [CHARGE_DATE_FIELD]: endOf(row.chargeDate),
      declaracion_jurada: `${context.siteUrl}${siteRoutes.adminUsers}/${row.id}`,
    }));
    return { ...success(), data };
  },
};
