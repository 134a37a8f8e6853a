export const INSTALL_MS = 900_000;

// Vitest's NODE_ENV would make a development build, and npm's own variables would tie the installs to this checkout.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|INIT_CWD|npm_config_local_prefix)$/.test(name)),
);
