import { spawnSync } from 'node:child_process';

const succeeds = (command, options = {}) => spawnSync(command, { shell: true, ...options }).status === 0;

const isInstalled = (name) => succeeds(`dpkg-query --show --showformat='\${Status}' ${name} | grep -q ' installed'`);

/** Installs those of these Debian packages that are missing, or fails and says which they are. */
export function installPackages(names: string[]) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) {
    return;
  }
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo --non-interactive '}env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120`;
  console.error(`Installing ${missing.join(', ')}`);
  const command = `${apt} update; ${apt} install --yes --no-install-recommends ${missing.join(' ')}`;
  if (!succeeds(command, { stdio: ['ignore', 'ignore', 'inherit'] })) {
    throw new Error(`These Debian packages are needed, and could not be installed: ${missing.join(' ')}`);
  }
}
