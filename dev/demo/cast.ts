import type { PlanId } from '@cobijo/domain/catalogue/plans';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import type { StoryName } from './stories';

export interface Role {
  firstName: string;
  lastName: string;
  gender: 'Male' | 'Female' | 'Other';
  story: StoryName;
  /** How many days ago the story starts. */
  daysAgo: number;
  planId: PlanId;
  billing: BuyerBilling;
}

type Line = [
  name: string,
  gender: 'M' | 'F' | 'X',
  story: StoryName,
  daysAgo: number,
  planId?: PlanId,
  billing?: BuyerBilling,
];

/** Sample data: every person is invented. The first signs in as the demo's customer. */
const LINES: Line[] = [
  ['Lucía Fernández', 'F', 'insuresFamily', 100, 'plus'],
  ['Martín Acosta', 'M', 'claimsTooSoon', 200],
  ['Sofía Benítez', 'F', 'renewsByCard', 147, 'plus'],
  ['Joaquín Cabrera', 'M', 'movesToDebit', 70],
  ['Valentina Domínguez', 'F', 'answersNo', 40],
  ['Héctor Escobar', 'M', 'isAskedForProof', 95, 'senior'],
  ['Camila Ferreyra', 'F', 'sendsEvidence', 12],
  ['Nicolás Giménez', 'M', 'paysTwiceByCard', 26, 'plus'],
  ['Alex Herrera', 'X', 'isAskedForEvidence', 5],
  ['Norma Iturbe', 'F', 'staysInHospital', 160, 'senior', 'annual'],
  ['Federico Juárez', 'M', 'claimsUnanswered', 345, 'esencial', 'annual'],
  ['Łucja Kowalczyk', 'F', 'paysOnTime', 55, 'plus', 'annual'],
  ['Ramiro Ledesma', 'M', 'entersByDebit', 0],
  ['Julieta Molina', 'F', 'isOfferedExclusion', 20, 'esencial', 'annual'],
  ['Gonzalo Núñez', 'M', 'paysOnce', 35],
  ["Paula O'Connor", 'F', 'paysOnce', 44, 'plus'],
  ['Rubén Peralta', 'M', 'paysOnce', 56, 'senior'],
  ['Florencia Quiroz', 'F', 'paysOnce', 380, 'esencial', 'annual'],
  ['Emiliano Ríos', 'M', 'paysOnce', 68],
  ['Agustina Sosa', 'F', 'paysOnce', 85, 'plus'],
  ['Matías Toledo', 'M', 'paysOnce', 114],
  ['Carolina Urquiza', 'F', 'isDeclined', 14],
  ['Osvaldo Vera', 'M', 'paysOnce', 230, 'senior'],
  ['Milagros Wagner', 'F', 'reinstates', 90],
  ['Diego Yapura', 'M', 'entersAnew', 190, 'plus'],
  ['Rocío Zárate', 'F', 'cancels', 75],
  ['Facundo Aguirre', 'M', 'cancels', 10, 'plus', 'annual'],
  ['Daniela Bustos', 'F', 'withdraws', 30],
  ['Ana Paz', 'F', 'awaitsApproval', 1],
  ['Tomás Muñoz', 'M', 'awaitsApproval', 1],
  ['Luz Ibáñez', 'F', 'awaitsApproval', 0, 'plus', 'annual'],
  ['Elsa Correa', 'F', 'reportsLate', 9, 'senior'],
  ['Bruno Delgado', 'M', 'awaitsRenewal', 27],
  ['Inés Echeverría', 'F', 'awaitsRenewal', 41, 'plus'],
  ['Leandro Figueroa', 'M', 'isRejected', 4],
  ['Micaela Godoy', 'F', 'isApprovedByMistake', 6],
  ['Santiago Haro', 'M', 'orders', 2, 'plus'],
  ['Brenda Ibarra', 'F', 'declares', 3],
  ['Ignacio Luna', 'M', 'registers', 1],
  ['Teresa Medina', 'F', 'registers', 15, 'senior'],
];

const GENDERS = { M: 'Male', F: 'Female', X: 'Other' } as const;

export const CAST: Role[] = LINES.map(
  ([name, gender, story, daysAgo, planId = 'esencial', billing = 'monthly']) => {
    const [firstName = '', lastName = ''] = name.split(' ');
    return { firstName, lastName, gender: GENDERS[gender], story, daysAgo, planId, billing };
  },
);
