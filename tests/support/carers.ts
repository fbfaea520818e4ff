import { Customer } from '@cobijo/dev/stage/customer';

export const NO_ACCESS = 'No tiene acceso a esa cuenta';

export async function coveredBy(carer: Customer, overrides: Parameters<Customer['enrol']>[0] = {}) {
  const holder = await carer.enrol(overrides);
  await holder.declare();
  await holder.pay();
  return holder;
}
