import { formatMoney } from '@cobijo/domain/shared/money';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { paymentFacts, readReceipt } from '../../features/billing/receipts/receipt';
import { aboutMember, accountButton, greet, type Template } from '../../platform/mail/template';

export const emailChanged: Template<'email-changed'> = aboutMember(
  (context, member, { reader, to }) => {
    if ((member.email === to) !== (reader === 'current')) return null;
    const { brand, emails } = context.settings;
    const title = `Cambiamos el correo de su cuenta en ${brand}`;
    const frame = { subject: title, heading: title };
    // The previous address may be a stranger's, so it learns nothing of the member.
    if (reader === 'previous') {
      return {
        ...frame,
        paragraphs: [
          'Esta dirección ya no sirve para ingresar a la cuenta, y dejará de recibir sus avisos.',
          `Si usted no pidió el cambio, escríbanos cuanto antes a ${emails.support}.`,
        ],
      };
    }
    return {
      ...frame,
      paragraphs: [
        greet(member),
        'Desde ahora ingrese con esta dirección y su contraseña de siempre. Por seguridad, le pediremos que inicie sesión de nuevo.',
        'En otro mensaje le enviamos el enlace para confirmarla.',
      ],
      button: accountButton(context),
    };
  },
);

export const declarationRequested: Template<'declaration-requested'> = aboutMember(
  ({ siteUrl }, member) => {
    if (!member.declarationRequestedOn) return null;
    const title = 'Necesitamos una nueva declaración jurada';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        'Le pedimos que complete otra vez la declaración jurada de salud y la suba desde su cuenta. Este pedido no interrumpe su cobertura.',
      ],
      button: { label: 'Subir la declaración', url: siteUrl + siteRoutes.declaration },
      notes: ['Para cuidar sus datos de salud, no la envíe por correo.'],
    };
  },
);

export const paymentAnnulled: Template<'payment-annulled'> = aboutMember(
  async (context, member, { paymentId }) => {
    const receipt = await readReceipt(context, paymentId);
    if (!receipt?.reversal) return null;
    return {
      subject: 'Anulamos un pago de su cuenta',
      heading: 'Anulamos un pago de su cuenta',
      paragraphs: [
        greet(member),
        `El pago de ${formatMoney(receipt.payment.amount)} dejó de contar para su cobertura. En su cuenta puede ver cómo quedó.`,
        'Si cree que es un error, responda este mensaje.',
      ],
      facts: [{ rows: paymentFacts(receipt) }],
      button: accountButton(context),
    };
  },
);
