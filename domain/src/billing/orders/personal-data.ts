import { personalData, withField } from '../../shared/personal-data/declaration';
import { orderCollections, type Order } from './records';

export const orderPersonalData = {
  orders: personalData<Order>({
    find: ({ id }) => [withField(orderCollections.orders, 'memberId', id)],
    erase: () => ({ checkout: null }),
    download: { key: 'orders', title: 'Órdenes de pago', contents: (order) => order },
  }),
};
