// This runs before anything is installed, and has to tell any version of Node that it is the wrong one.
// So it is CommonJS, in syntax that Node 8 can parse, and loads none of Node's modules before that check.
const { engines, dependencies, devDependencies, optionalDependencies } = require('../package.json');

/** @type {(alternative: string) => boolean} It reads the forms `^1.2.0` and `>=1.2.0`. */
function admitsThisNode(alternative) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [leastMajor, leastMinor] = alternative.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && alternative.includes('>=');
}

if (!engines.node.split('||').some(admitsThisNode)) {
  const range = engines.node
    .replace(/\^(\d+)\.(\d+)\.0/g, '$1 (from $1.$2)')
    .replace(/>=(\d+\.\d+)\.0/, '$1 and later')
    .replace(/ \|\|/g, ', or');
  console.error(
    `Földalatti needs Node ${range}. This is Node ${process.versions.node}, so install one of those first.`,
  );
  process.exit(1);
}

const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');

/** @type {(name: string) => string} */
const manifestOf = (name) => `node_modules/${name}/package.json`;

/** @type {(entry: [string, string]) => boolean} */
const isPresent = ([name]) => existsSync(manifestOf(name));

/** @type {(entry: [string, string]) => boolean} */
const isInstalled = (entry) =>
  isPresent(entry) && JSON.parse(readFileSync(manifestOf(entry[0]), 'utf8')).version === entry[1];

// npm leaves out an optional package that does not fit this system, and would do so again.
const optional = Object.entries(optionalDependencies).filter(isPresent);
if (![...Object.entries(dependencies), ...Object.entries(devDependencies), ...optional].every(isInstalled)) {
  // npm's output goes to standard error, so that the command line's answers stay clean.
  // The last two flags undo what `npm install --global` and `npm pack --dry-run` hand down.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status === null ? 1 : status);
}
