import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../context';

// Whoever holds one of these links holds the account: never store or log them.

/** Auth's link opens Firebase's own page. Its code works just as well on ours. */
function onOurSite({ siteUrl }: Context, route: string, authLink: string): string {
  const oobCode = new URL(authLink).searchParams.get('oobCode');
  if (!oobCode) throw new Error('Auth gave a link without a code');
  return `${siteUrl}${route}?${new URLSearchParams({ oobCode }).toString()}`;
}

export const newPasswordLink = async (context: Context, email: string) =>
  onOurSite(context, siteRoutes.newPassword, await context.auth.generatePasswordResetLink(email));

export const verifyAddressLink = async (context: Context, email: string) =>
  onOurSite(
    context,
    siteRoutes.verifyAddress,
    await context.auth.generateEmailVerificationLink(email),
  );
