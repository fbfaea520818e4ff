import type { Producer } from '@cobijo/domain/producers/records';
import { useOutletContext } from 'react-router-dom';

/** For screens inside `PortalLayout`. */
export const useProducer = () => useOutletContext<Producer>();
