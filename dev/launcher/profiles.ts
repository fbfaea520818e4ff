import settings from '../../settings.json';
import { fromRoot } from './paths';

export const HOST = '127.0.0.1';

/** The `demo-` prefix makes Firebase's tools refuse to touch any real project. */
export const PROJECT_ID = 'demo-cobijo';

const DEMO_PORTS = {
  /** Where people open the app: the Hosting emulator, or Vite in front of it. */
  site: 5050,
  hosting: 5050,
  sandbox: 5055,
  /** The launcher's own, through which other commands find a running stack. */
  control: 5056,
  auth: 9099,
  firestore: 8080,
  firestoreWebsocket: 9150,
  storage: 9199,
  functions: 5001,
  hub: 4400,
  logging: 4500,
  eventarc: 9299,
  tasks: 9499,
};

type Ports = typeof DEMO_PORTS;

export interface Profile {
  name: string;
  ports: Ports;
  /** The port of the Emulator UI, in the profiles that offer it. */
  uiPort?: number;
}

function shiftedPorts(offset: number): Ports {
  const shifted = Object.entries(DEMO_PORTS).map(([name, port]) => [name, port + offset]);
  return Object.fromEntries(shifted) as Ports;
}

export const demo: Profile = { name: 'demo', ports: DEMO_PORTS, uiPort: 4000 };
export const dev: Profile = { ...demo, ports: { ...DEMO_PORTS, hosting: 5052 } };
export const test: Profile = { name: 'test', ports: shiftedPorts(10_000) };
/** For the second of two browser tests that run at once. */
export const secondTest: Profile = { name: 'test-2', ports: shiftedPorts(11_000) };
export const throwaway: Profile = { name: 'throwaway', ports: shiftedPorts(20_000) };

export const address = (port: number) => `${HOST}:${port}`;
export const origin = (port: number) => `http://${address(port)}`;

export const functionsUrl = ({ ports }: Profile) =>
  `${origin(ports.functions)}/${PROJECT_ID}/${settings.region}`;

/** A path in the profile's own ignored folder. */
export const localPath = (profile: Profile, ...parts: string[]) =>
  fromRoot('.local', profile.name, ...parts);

/** The profiles that serve the same web build as this one. The first of them keeps it. */
export const sharingWebBuild = (profile: Profile): [Profile, ...Profile[]] =>
  profile === test || profile === secondTest ? [test, secondTest] : [profile];

export const logPath = (profile: Profile, name: string) =>
  localPath(profile, 'logs', `${name}.log`);
