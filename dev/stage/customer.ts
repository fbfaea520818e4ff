import { randomInt, randomUUID } from 'node:crypto';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { TransferStatus } from '@cobijo/domain/billing/transfers/records';
import { standingOn } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput, OperationName } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Caller } from '@cobijo/functions/platform/context';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { list } from '@cobijo/functions/platform/store';
import { sampleDeclaration } from '../demo/sample-declaration';
import { sampleRegistration, type Registration } from './sample-people';
import type { Login } from './staff';
import type { Stage } from './stage';

type Choice = Partial<OperationInput<'placeOrder'>>;
type Report = Partial<OperationInput<'reportTransfer'>>;

let declarationBytes: Promise<Uint8Array> | undefined;

/** An invented customer who does what a real one would, on the stage's current day. */
export class Customer implements Login {
  readonly email: string;
  readonly password: string;

  private constructor(
    readonly stage: Stage,
    readonly uid: string,
    readonly registration: Registration,
    /** Whose login makes the calls: their own, or their carer's. */
    readonly loginId = uid,
  ) {
    ({ email: this.email, password: this.password } = registration);
  }

  static async register(stage: Stage, overrides: Partial<Registration> = {}): Promise<Customer> {
    const registration = sampleRegistration(stage.today, overrides);
    const { uid } = await stage.call('visitor', 'register', registration);
    return new Customer(stage, uid, registration);
  }

  /** Registered, with a declaration handed in. */
  static async declared(stage: Stage, overrides: Partial<Registration> = {}): Promise<Customer> {
    const customer = await Customer.register(stage, overrides);
    await customer.declare();
    return customer;
  }

  /** Covered from the stage's current day. */
  static async covered(
    stage: Stage,
    overrides: Partial<Registration> = {},
    choice: Choice = {},
  ): Promise<Customer> {
    const customer = await Customer.declared(stage, overrides);
    await customer.pay(choice);
    return customer;
  }

  /** A member who came in some other way, such as an import. */
  static existing(stage: Stage, uid: string, registration: Registration): Customer {
    return new Customer(stage, uid, registration);
  }

  /** Someone with an account and no purchase of their own. */
  static async carer(stage: Stage, overrides: Partial<Registration> = {}): Promise<Customer> {
    const registration = sampleRegistration(stage.today, overrides);
    const { uid } = await stage.call('visitor', 'registerCarer', registration);
    return new Customer(stage, uid, registration);
  }

  /** Enrols a holder with no login, by default a mother on Senior, and acts for them. */
  async enrol(overrides: Partial<Registration & OperationInput<'addHolder'>> = {}) {
    const details = { firstName: 'Marta', planId: 'senior', email: '', ...overrides } as const;
    const registration = sampleRegistration(this.stage.today, details);
    const { holderId } = await this.call('addHolder', { capacity: 'consent', ...registration });
    return new Customer(this.stage, holderId, registration, this.uid);
  }

  /** The same holder, from another person's login. */
  by({ uid }: Pick<Login, 'uid'>): Customer {
    return new Customer(this.stage, this.uid, this.registration, uid);
  }

  call<Name extends OperationName>(name: Name, input: unknown = {}) {
    return this.stage.call({ uid: this.loginId }, name, input, this.uid);
  }

  /** For what asks for the password again. */
  callJustSignedIn<Name extends OperationName>(name: Name, input: unknown = {}) {
    const caller = { uid: this.loginId, signedInAt: Date.now() / 1000 };
    return this.stage.call(caller, name, input, this.uid);
  }

  /** Leaves a file where the browser would, and gives its upload id. */
  async upload(bytes: Uint8Array): Promise<string> {
    const uploadId = randomUUID();
    await writeFile(
      this.stage.context('system'),
      uploadPath(this.loginId, uploadId),
      bytes,
      'application/pdf',
    );
    return uploadId;
  }

  async declare(bytes?: Uint8Array): Promise<string> {
    const uploadId = await this.upload(bytes ?? (await (declarationBytes ??= sampleDeclaration())));
    return (await this.call('submitDeclaration', { uploadId })).declarationId;
  }

  order(choice: Choice = {}): Promise<Order> {
    return this.call('placeOrder', {
      planId: this.registration.planId ?? 'esencial',
      billing: 'monthly',
      ...choice,
    });
  }

  /** Reports a transfer for the order, and gives the transfer's id. */
  async report(order: Order, overrides: Report = {}): Promise<string> {
    const { transferId } = await this.call('reportTransfer', {
      orderId: order.id,
      bankReference: String(randomInt(1e9, 1e10)),
      amount: formatMoney(order.total),
      paidOn: this.stage.today,
      ...overrides,
    });
    return transferId;
  }

  /** Pays what is due by a transfer that is approved at once, and gives the transfer's id. */
  async pay(choice: Choice = {}, admin: Caller = 'system'): Promise<string> {
    const transferId = await this.report(await this.order(choice));
    await review(this.stage, transferId, 'aprobada', {}, admin);
    return transferId;
  }

  member() {
    return this.stage.get(collections.members.doc(this.uid));
  }

  async standing(day = this.stage.today) {
    return standingOn((await this.member()).membership, day);
  }

  /** Oldest first. */
  async ledger() {
    return (await list(this.stage.services, queries.ledgerOf(this.uid), 1000)).reverse();
  }
}

/** An admin's verdict on a transfer as it now stands. */
export async function review(
  stage: Stage,
  transferId: string,
  status: TransferStatus,
  details: { paidOn?: string; reason?: string } = {},
  admin: Caller = 'system',
) {
  const { revision } = await stage.get(collections.transfers.doc(transferId));
  const reason = status === 'rechazada' ? 'No encontramos el ingreso en el banco.' : undefined;
  return stage.call(admin, 'reviewTransfer', { transferId, revision, status, reason, ...details });
}
