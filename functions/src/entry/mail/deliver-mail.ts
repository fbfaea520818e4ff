import type { Mail } from '@cobijo/domain/registry/mail/records';
import { afterNoticeAttempt } from '../../features/billing/prices/notice-delivery';
import { signalActivity } from '../../platform/activity';
import type { Context } from '../../platform/context';
import { describeError, logFailure } from '../../platform/log';
import { holdIfFlagged } from '../../platform/mail/hold-mail';
import { layOut } from '../../platform/mail/layout';
import { claimIfDue, settle, type DeliveryOutcome } from '../../platform/mail/outbox';
import { SendFailure, withoutAddresses } from '../../platform/mail/send-failure';
import { writeLetter } from './write-letter';

async function writeAndSend(context: Context, mail: Mail): Promise<DeliveryOutcome> {
  try {
    const letter = await writeLetter(context, mail);
    if (!letter) return 'skipped';
    // It is `bounced` by then, which settling leaves as it is.
    if (await holdIfFlagged(context, mail)) {
      await afterNoticeAttempt(context, mail, false);
      return 'skipped';
    }
    const { sendMessage } = await import('../../platform/mail/sendgrid');
    await sendMessage(context, mail, layOut(letter, context.settings));
    return 'sent';
  } catch (error) {
    if (error instanceof SendFailure) return error;
    const cause = withoutAddresses(describeError(error));
    return new SendFailure(`No se pudo preparar el mensaje (${cause}).`, 'ours');
  }
}

/** Makes one attempt at a message that the caller has leased, and records how it went. */
export async function attemptDelivery(context: Context, leased: Mail) {
  const outcome = await writeAndSend(context, leased);
  // Before settling, so that a crash in between repeats the attempt rather than lose its effect.
  if (outcome !== 'skipped') await afterNoticeAttempt(context, leased, outcome === 'sent');
  const { status } = await settle(context, leased, outcome);
  // Admins count the messages that are failing, which a first attempt that works does not change.
  const hasFailed = outcome instanceof SendFailure || leased.status !== 'queued';
  if (hasFailed && !context.isInJob) await signalActivity(context);
  return { status, failure: outcome instanceof SendFailure ? outcome : null };
}

/** Does nothing if the message has gone, is being sent, or is waiting for its next attempt. */
export async function deliverIfDue(context: Context, mailId: string): Promise<SendFailure | null> {
  const leased = await claimIfDue(context, mailId);
  return leased && (await attemptDelivery(context, leased)).failure;
}

/** Sends a newly queued message. What fails here is left for the job to try again. */
export async function deliverMail(context: Context, mailId: string): Promise<void> {
  const failure = await deliverIfDue(context, mailId);
  if (failure) logFailure('mail', failure, { mailId });
}
