import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { SANDBOX_SECRETS } from '../credentials';
import type { Faults } from '../faults';
import { Saved } from '../saved';

export interface Notification {
  type:
    | 'payment'
    | 'subscription_preapproval'
    | 'subscription_authorized_payment'
    | 'topic_chargebacks_wh';
  id: string;
  action: string;
  /** The dashboard's address is used when there is none. */
  url?: string | null;
  /** Notifications with one reference go one after another, unless copies are asked for. */
  reference?: string | null;
}

interface Waiting extends Notification {
  attempts: number;
  isHeld: boolean;
}

export interface NotifierOptions {
  dashboardUrl: string;
  dataFolder?: string;
  retryDelaysMs?: number[];
}

const DEADLINE_MS = 22_000;
/** Much shorter than the provider's own, which run from 15 minutes to days. */
const RETRY_DELAYS_MS = [2, 10, 30, 120, 600, 1800, 3600].map((seconds) => seconds * 1000);
const ANSWERS_KEPT = 200;

/** Sends signed notifications, and sends them again until they are acknowledged. */
export class Notifier {
  /** The latest answers, oldest first. A status of 0 is no answer. */
  readonly answers: { type: string; id: string; status: number }[] = [];
  private readonly saved: Saved<Waiting[]>;
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly timers = new Map<Waiting, NodeJS.Timeout>();
  private readonly lastByReference = new Map<string, Promise<unknown>>();
  private isClosed = false;

  constructor(
    private readonly faults: Faults,
    private readonly options: NotifierOptions,
  ) {
    this.saved = new Saved<Waiting[]>(options.dataFolder, 'notifications', []);
    for (const waiting of [...this.saved.value]) if (!waiting.isHeld) this.retryLater(waiting);
  }

  /** Those that are held or waiting for another try, oldest first. */
  get waiting(): Waiting[] {
    return this.saved.value.filter((each) => each.isHeld || this.timers.has(each));
  }

  notify(notification: Notification): void {
    const { notifications, copies, ipnNoise } = this.faults.switches;
    if (notifications === 'dropped') return;
    for (let copy = 0; copy < copies; copy++) {
      const waiting = { ...notification, attempts: 0, isHeld: notifications === 'held' };
      this.saved.value.push(waiting);
      if (!waiting.isHeld)
        void this.track(copies > 1 ? this.deliver(waiting) : this.deliverInTurn(waiting));
    }
    this.saved.save();
    if (ipnNoise && notification.type === 'payment') {
      for (const topic of ['payment', 'merchant_order', 'merchant_order'])
        void this.track(this.sendIpn(notification, topic));
    }
  }

  /** Sends what is waiting now, one after another. */
  async release({ reverse = false } = {}): Promise<void> {
    const batch = reverse ? this.waiting.reverse() : this.waiting;
    for (const waiting of batch) {
      waiting.isHeld = false;
      clearTimeout(this.timers.get(waiting));
      this.timers.delete(waiting);
    }
    for (const waiting of batch) await this.track(this.deliver(waiting));
    await this.settled();
  }

  /** Resolves once every notification on its way has had an answer, of any kind. */
  async settled(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.timers.forEach(clearTimeout);
    await this.settled();
  }

  private track(sending: Promise<unknown>) {
    this.inFlight.add(sending);
    return sending.finally(() => this.inFlight.delete(sending));
  }

  private forget(waiting: Waiting): void {
    this.saved.value.splice(this.saved.value.indexOf(waiting), 1);
    this.saved.save();
  }

  private retryLater(waiting: Waiting): void {
    const delays = this.options.retryDelaysMs ?? RETRY_DELAYS_MS;
    const delay = delays[Math.max(0, waiting.attempts - 1)];
    if (delay === undefined) this.forget(waiting);
    if (delay === undefined || this.isClosed) return;
    const retry = () => {
      this.timers.delete(waiting);
      void this.track(this.deliver(waiting));
    };
    this.timers.set(waiting, setTimeout(retry, delay));
  }

  private deliverInTurn(waiting: Waiting): Promise<void> {
    const key = waiting.reference ?? waiting.id;
    const turn = Promise.resolve(this.lastByReference.get(key)).then(() => this.deliver(waiting));
    this.lastByReference.set(key, turn);
    return turn;
  }

  private async deliver(waiting: Waiting): Promise<void> {
    const { type, id, action } = waiting;
    const { badSignature, unsignedCheckouts } = this.faults.switches;
    const headers = {
      ...(!(unsignedCheckouts && waiting.url) && this.signature(id, badSignature)),
      'x-retry': String(waiting.attempts++),
    };
    const body = { id: randomInt(2 ** 40), type, action, api_version: 'v1', data: { id } };
    const status = await this.post(waiting, { 'data.id': id, type }, headers, body);
    if (status === 200 || status === 201) this.forget(waiting);
    else this.retryLater(waiting);
  }

  /** The legacy kind, whose signature no seller can check. */
  private sendIpn(notification: Notification, topic: string) {
    const { id } = notification;
    return this.post(notification, { topic, id }, this.signature(id, true), {
      resource: id,
      topic,
    });
  }

  private signature(id: string, isWrong: boolean) {
    const secret = isWrong ? 'another-secret' : SANDBOX_SECRETS.MERCADOPAGO_WEBHOOK_SECRET;
    const ts = Math.floor(Date.now() / (this.faults.switches.millisecondTs ? 1 : 1000));
    const requestId = randomUUID();
    const hash = createHmac('sha256', secret)
      .update(`id:${id};request-id:${requestId};ts:${ts};`)
      .digest('hex');
    return { 'x-request-id': requestId, 'x-signature': `ts=${ts},v1=${hash}` };
  }

  private async post(
    { id, url }: Notification,
    query: Record<string, string>,
    headers: Record<string, string>,
    body: object,
  ): Promise<number> {
    const target = new URL(url ?? this.options.dashboardUrl);
    for (const [name, value] of Object.entries(query)) target.searchParams.append(name, value);
    let status = 0;
    // A preference may name a real site, but nothing that is sent from here leaves this machine.
    if (target.hostname === '127.0.0.1') {
      status = await fetch(target, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        redirect: 'manual',
        signal: AbortSignal.timeout(DEADLINE_MS),
      })
        .then(async (response) => (await response.arrayBuffer(), response.status))
        .catch(() => 0);
    }
    this.answers.push({ type: query.type ?? 'ipn', id, status });
    this.answers.splice(0, this.answers.length - ANSWERS_KEPT);
    return status;
  }
}
