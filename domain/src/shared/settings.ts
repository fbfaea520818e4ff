import values from '../../../settings.json' with { type: 'json' };

export type Settings = typeof values;

/** The owner's public settings. They are built into the web bundle, so no secret belongs here. */
export const settings: Settings = values;
