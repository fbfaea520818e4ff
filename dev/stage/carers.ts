import { collections } from '@cobijo/domain/registry/collections';
import { newSecretLink } from '@cobijo/functions/platform/auth/own-links';
import type { Customer } from './customer';

/** The secret that the holder's open invitation would carry in its e-mail. */
export async function careTokenOf({ stage, uid: id }: Customer): Promise<string> {
  const collection = collections.careInvitations;
  const { email: address } = await stage.get(collection.doc(id));
  const link = await newSecretLink(stage.context('system'), '', { collection, id, address });
  return new URL(link).searchParams.get('oobCode') ?? '';
}

/** Invites a carer, who accepts. Gives the holder as that carer acts for them. */
export async function appointCarer(holder: Customer, carer: Customer): Promise<Customer> {
  await holder.callJustSignedIn('inviteCarer', { email: carer.email });
  await carer.call('acceptCare', { token: await careTokenOf(holder) });
  return holder.by(carer);
}
