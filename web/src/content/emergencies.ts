export const EMERGENCIES = {
  title: 'Emergencias',
  lead: 'Si hay riesgo de vida, llame ya. No espere una videollamada.',
  numbers: [
    { number: '107', name: 'Emergencias médicas' },
    { number: '911', name: 'Central de emergencias' },
  ],
};
