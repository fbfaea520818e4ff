import type { Producer } from '@cobijo/domain/records/producer';
import { useOutletContext } from 'react-router-dom';

/** For screens inside `PortalLayout`. */
export const useProducer = () => useOutletContext<Producer>();
