// An invented member's claims, moved by the domain's functions as the server moves them.
import { factsOf } from '../cover/claims/claim-types';
import { historyOf } from '../cover/claims/footing';
import { newClaim } from '../cover/claims/new-claim';
import type { Moment } from '../cover/claims/progress';
import type { Claim, ClaimFacts } from '../cover/claims/records';
import { flagIfOverpaid, refreshClaim } from '../cover/claims/refresh';
import { decide, type Decision } from '../cover/claims/review-moves';
import type { Exclusion } from '../cover/underwriting/records';
import type { LedgerMovement } from '../membership/types';
import type { Member } from '../people/members/records';
import { HOLDER, type Relative } from '../people/members/relative';
import { addDays, type Day } from '../shared/calendar/days';
import { ANCHOR, payment, period, termFrom } from './histories';

/** Salud Esencial from 2027-01-31, paid up to 2032-01-31. */
export const FIVE_YEARS = payment(
  ANCHOR,
  Array.from({ length: 5 }, () => period('annual')),
);

export const insuredRelative = (changes: Partial<Relative> = {}): Relative => ({
  id: 'partner',
  relation: 'partner',
  firstName: 'Beto',
  lastName: 'Muestra',
  cuil: '20991234568',
  birthDate: '1986-05-05',
  termId: 1,
  declarationId: 'declaration-2',
  requestedAt: '2027-03-01T15:00:00.000Z',
  status: 'approved',
  enteredOn: '2027-03-01',
  endsOn: null,
  ageEndTold: null,
  ...changes,
});

export class ClaimDesk {
  today: Day = ANCHOR;
  claims: Claim[] = [];
  exclusions: Exclusion[] = [];
  member: Member;
  private ticks = 0;

  constructor(
    public ledger: LedgerMovement[] = [FIVE_YEARS],
    changes: Partial<Member> = {},
  ) {
    const holder = {
      firstName: 'Ana',
      lastName: 'Muestra',
      cuil: '27991234561',
      birthDate: '1985-03-01',
    };
    this.member = {
      id: 'ana',
      ...holder,
      terms: [termFrom(ANCHOR)],
      family: [],
      ...changes,
    } as Member;
  }

  get setting() {
    const { claims, exclusions, today } = this;
    return { history: historyOf(this.member, this.ledger), claims, exclusions, today };
  }

  private moment(by: Moment['by']): Moment {
    const at = new Date(Date.parse(`${this.today}T15:00:00Z`) + this.ticks++).toISOString();
    return { on: this.today, at, by };
  }

  on(day: Day): this {
    this.today = day;
    return this;
  }

  /** As of today. */
  read({ id }: Pick<Claim, 'id'>): Claim {
    const { setting } = this;
    const { at } = this.moment('system');
    this.claims = this.claims.map((claim) => refreshClaim(claim, this.member, setting, at));
    const claim = this.claims.find((each) => each.id === id);
    if (!claim) throw new Error(`There is no claim ${id}`);
    return claim;
  }

  /** Reports it on the day that it happened or ended, unless another is given. */
  report(
    given: Partial<ClaimFacts> & Pick<ClaimFacts, 'benefit' | 'eventOn'>,
    reportedOn?: Day,
  ): Claim {
    this.today = reportedOn ?? given.dischargedOn ?? given.eventOn;
    const id = `SIN-${this.claims.length + 1}`;
    const facts = factsOf({ personId: HOLDER, ...given });
    const notice = { id, number: id, facts, description: 'Ejemplo', reportedOn: this.today };
    this.claims.push(newClaim(this.member, notice, this.setting, this.moment('member')));
    return this.read({ id });
  }

  stay(eventOn: Day, days: number, personId = HOLDER): Claim {
    const dischargedOn = addDays(eventOn, days - 1);
    return this.report({ benefit: 'daily-allowance', eventOn, dischargedOn, personId });
  }

  move(claim: Claim, by: Moment['by'], move: (claim: Claim, now: Moment) => Claim): Claim {
    const before = this.read(claim);
    const moved = flagIfOverpaid(before, move(before, this.moment(by)), this.today);
    this.claims = this.claims.map((each) => (each.id === claim.id ? moved : each));
    return this.read(claim);
  }

  /** By default, for the most that it can pay. */
  accept(claim: Claim, changes: Partial<Decision> = {}): Claim {
    return this.move(claim, 'staff', (fresh, now) =>
      decide(fresh, { decision: 'accept', amount: fresh.maxPayable, ...changes }, now),
    );
  }

  reject(claim: Claim): Claim {
    return this.accept(claim, { decision: 'reject', reason: 'No corresponde.' });
  }
}
