/** The page's content policy. It stands in the built page too, so that it holds on any static host. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  // Rapier is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/**
 * A phone on the home network comes over plain HTTP. So there is no HSTS and no `upgrade-insecure-requests`,
 * which would lock it out, and no opener policy, which browsers refuse there with an error.
 */
export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'self'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};
