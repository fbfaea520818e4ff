import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { registrationFormSchema } from '@cobijo/domain/people/auth/operations';
import { optionalCuil, optionalPhone } from '@cobijo/domain/people/members/profile-schema';
import { fullName, GENDERS } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { oneOf, optionalText } from '@cobijo/domain/shared/schema/fields';
import { profileIn } from '../../../core/stores/profile-in';
import { finishRegistration } from '../../../features/people/auth/register';
import { createLogin } from '../../../platform/auth/create-login';
import { newId } from '../../../platform/random';
import { success, type Action } from '../action';
import { catchUpPayments } from '../catch-up-payments';
import { claimsPayment, given, parseFields, PLAN_FIELD, planIn } from '../fields';
import { producerOrNone } from '../named-people';
import { claimDeclaration } from '../tickets';

const OLD_NAMES = {
  firstName: 'name',
  lastName: 'lastName',
  email: 'email',
  password: 'password',
  cuil: 'cuil',
  birthDate: 'dob',
  gender: 'gender',
  phone: 'mobile_number',
  country: 'country',
  city: 'city',
  address: 'address',
  producerDni: 'dni_productor',
};

/** The web's rules, but what an old form leaves out is asked for at the first web sign-in. */
function schemaFor(today: Day) {
  const form = registrationFormSchema(today).omit(['healthConsent']);
  return form.shape({
    cuil: optionalCuil().default(''),
    phone: optionalPhone().default(''),
    gender: oneOf(GENDERS).default('Other'),
    country: optionalText(60).default(''),
    city: optionalText(80).default(''),
    address: optionalText(160).default(''),
  });
}

export const addUser: Action = {
  access: 'anyone',
  async run(visitor, { fields }) {
    const input = parseFields(schemaFor(visitor.today), fields, OLD_NAMES);
    const { email, password } = input;
    const planId = planIn(fields, PLAN_FIELD);
    const ageProblem = entryAgeProblem(planId, input.birthDate, visitor.today);
    if (ageProblem) throw invalidField('birthDate', ageProblem.message);
    const producer = await producerOrNone(visitor, input.producerDni);

    const uid = newId();
    await createLogin(visitor, { uid, email, password, displayName: fullName(input) });
    const context = { ...visitor, caller: { uid } };
    await finishRegistration(context, () => ({
      ...profileIn(input),
      email,
      producer,
      choice: planId && { planId, billing: 'monthly' },
      healthConsent: null,
    }));
    const note = await claimDeclaration(context, given(fields, 'declaracion_jurada'));
    await catchUpPayments(context, email, claimsPayment(fields));
    return success(note);
  },
};
