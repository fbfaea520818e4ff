import { workKind } from '../../people/work/kind';
import { formatMonth } from '../../shared/calendar/format';
import { accountingRouteOf } from '../../shared/site-routes';
import { accountingQueries } from './queries';

export const accountingWork = {
  closing: workKind({
    names: ['mes por cerrar', 'meses por cerrar'],
    permission: 'money.manage',
    waiting: accountingQueries.dueClosings(),
    workOf: ({ month, openMonths, since, dueOn }) => ({
      subject: `Cierre de ${formatMonth(month)}`,
      detail:
        openMonths > 1
          ? `Hay ${openMonths} meses terminados sin cerrar`
          : 'Cerrarlo, enviar los archivos y pagar',
      since,
      dueOn,
      place: accountingRouteOf(month),
    }),
  }),
};
