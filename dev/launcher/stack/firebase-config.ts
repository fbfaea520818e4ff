import settings from '../../../settings.json';
import { shown } from '../paths';
import { HOST, localPath, origin, sharingWebBuild, type Profile } from '../profiles';

/** The parts of firebase.json that follow the settings and the stack. */
export interface FirebaseConfig {
  hosting: {
    rewrites?: { function?: { functionId: string; region?: string } }[];
    headers?: { headers: { key: string; value: string }[] }[];
  };
}

const LOCAL_DIRECTIVES = ['connect-src', 'form-action', 'frame-src', 'script-src'];

/** Lets a page that is under this Content-Security-Policy reach the given origins too. */
export function allowOrigins(policy: string, origins: string[]): string {
  const directives = new Map<string, string[]>();
  for (const directive of policy.split(';')) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, sources);
  }
  for (const name of LOCAL_DIRECTIVES) {
    // A missing form-action allows everything; the others fall back on default-src.
    const inherited = name === 'form-action' ? undefined : directives.get('default-src');
    const sources = directives.get(name) ?? inherited;
    if (sources) directives.set(name, [...sources.filter((each) => each !== "'none'"), ...origins]);
  }
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join('; ');
}

/** The Hosting section, with its functions in `region` and its Content-Security-Policy changed. */
export function hostingFor(
  base: FirebaseConfig,
  region: string,
  change: (policy: string) => string,
) {
  const hosting = structuredClone(base.hosting);
  for (const rewrite of hosting.rewrites ?? []) {
    if (rewrite.function) rewrite.function.region = region;
  }
  for (const header of (hosting.headers ?? []).flatMap(({ headers }) => headers)) {
    if (/^content-security-policy/i.test(header.key)) header.value = change(header.value);
  }
  return hosting;
}

/** firebase.json with a profile's ports and web build. */
export function localFirebaseConfig(base: FirebaseConfig, profile: Profile, uiPort?: number) {
  const { ports } = profile;
  const origins = [ports.auth, ports.firestore, ports.storage, ports.functions, ports.sandbox].map(
    origin,
  );
  const hosting = hostingFor(base, settings.region, (policy) => allowOrigins(policy, origins));
  const at = (port: number) => ({ host: HOST, port });
  return {
    ...base,
    hosting: { ...hosting, public: shown(localPath(sharingWebBuild(profile)[0], 'web')) },
    emulators: {
      auth: at(ports.auth),
      firestore: { ...at(ports.firestore), websocketPort: ports.firestoreWebsocket },
      storage: at(ports.storage),
      functions: at(ports.functions),
      hosting: at(ports.hosting),
      hub: at(ports.hub),
      logging: at(ports.logging),
      eventarc: at(ports.eventarc),
      tasks: at(ports.tasks),
      ui: uiPort ? { enabled: true, ...at(uiPort) } : { enabled: false },
      // Each test file works in a project of its own.
      singleProjectMode: false,
    },
  };
}
