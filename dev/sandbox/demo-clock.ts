import { addDays, addMonths, readDay, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { Router } from 'express';
import type { Account } from './mercadopago/account';
import { nextCharge } from './mercadopago/instalments';
import { html } from './page';
import { fieldsOf, finish, Rejection } from './rejection';

/** The app's side of the clock. */
export interface Calendar {
  today: () => Promise<Day>;
  setToday: (day: Day) => Promise<unknown>;
  runJobs: () => Promise<unknown>;
}

/** The business day, which functions and open screens follow. It only moves forward. */
export class Clock {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly calendar: Calendar,
    private readonly account: Account,
  ) {}

  /** Runs `work` after all that was asked for before it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Charges each debit on its own day, then runs the jobs. By default it stays on today. */
  moveTo(wanted?: Day): Promise<Day> {
    const { calendar, account } = this;
    return this.inTurn(async () => {
      let today = await calendar.today();
      const target = wanted ?? today;
      if (target < today)
        throw new Rejection(`El reloj solo avanza, y hoy ya es ${formatDay(today)}.`);
      await account.notifier.settled();
      // In real time the hourly jobs come first, and they cancel a debit that must not be taken.
      if (target > today && nextCharge(account, target)) await calendar.runJobs();
      for (let charge; (charge = nextCharge(account, target));) {
        // The charge is looked up again after any wait, since it may have been cancelled meanwhile.
        if (charge.day > today) await calendar.setToday((today = charge.day));
        else charge.run();
        await account.notifier.settled();
      }
      if (target > today) await calendar.setToday(target);
      await calendar.runJobs();
      await account.notifier.settled();
      return target;
    });
  }

  routes(): Router {
    return Router()
      .get('/clock', async (_request, response) => {
        response.json({ today: await this.calendar.today() });
      })
      .post('/clock', async (request, response) => {
        const { today: wanted } = fieldsOf(request);
        const day = readDay(typeof wanted === 'string' ? wanted : '');
        if (!day.ok) throw new Rejection('Envíe un día que exista, como {"today":"2027-01-31"}.');
        finish(request, response, 'reloj', { today: await this.moveTo(day.value) });
      });
  }
}

export const clockSection = (today: Day) =>
  html`<section class="card" id="reloj">
    <h2>Reloj</h2>
    <p class="figure">${formatLongDay(today)}</p>
    <p class="muted">
      Solo avanza. Al moverlo se cobran los débitos de cada día y se ejecutan las tareas pendientes.
    </p>
    <form class="row" method="post" action="/clock">
      <button class="primary" name="today" value="${addDays(today, 1)}">Día siguiente</button>
      <button name="today" value="${addMonths(today, 1)}">Mes siguiente</button>
      <button name="today" value="${today}">Ejecutar las tareas de hoy</button>
    </form>
    <form class="row" method="post" action="/clock">
      <label
        >Otra fecha <input type="date" name="today" min="${today}" value="${today}" required
      /></label>
      <button>Ir a la fecha</button>
    </form>
  </section>`;
