/** The data protection agency prescribes this word for word (Res. AAIP 14/2018). Do not edit it. */
export const AAIP_LEGEND =
  'LA AGENCIA DE ACCESO A LA INFORMACIÓN PÚBLICA, en su carácter de Órgano de Control de la ' +
  'Ley N° 25.326, tiene la atribución de atender las denuncias y reclamos que interpongan ' +
  'quienes resulten afectados en sus derechos por incumplimiento de las normas vigentes en ' +
  'materia de protección de datos personales.';
