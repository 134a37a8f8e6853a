import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { freePort } from '../online/servers.ts';

export const PACKAGES = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'],
  ...['libgl1-mesa-dri', 'libegl1', 'libgles2', 'libgl1', 'libglx-mesa0'],
  ...['gstreamer1.0-plugins-base', 'gstreamer1.0-plugins-good'],
];

const WINDOW = { width: 760, height: 680 };

/** What both browsers are driven by. `drag` presses at the first point and lets go at the last. */
export interface Engine {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  run(script: (...values) => unknown, ...values): Promise<unknown>;
  drag(points: number[][]): Promise<unknown>;
  paste(): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

/** Headless Firefox has no WebGL, so both browsers get a screen that nobody sees. */
export async function startScreen() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x900x24', '-nolisten', 'tcp']);
  const [number] = await once(screen.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, close: () => screen.kill() };
}

async function startFirefox(env): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: WINDOW,
    timeout: 120_000,
    env,
    // With no names looked up, the browser itself stays off the network.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'intl.accept_languages': 'en-GB' },
  });
  const [page] = await browser.pages();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    async drag([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) {
        await page.mouse.move(...point);
      }
      await page.mouse.up();
    },
    async paste() {
      await page.keyboard.down('Control');
      await page.keyboard.press('v');
      await page.keyboard.up('Control');
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

function miniBrowser() {
  const folder = execFileSync('sh', ['-c', 'ls /usr/lib/*/webkit*/MiniBrowser'], { encoding: 'utf8' });
  return folder.split('\n')[0];
}

const CONTROL = '\uE009';

/** WebKit speaks only plain WebDriver, of which these few calls are all that is needed. */
async function startWebKit(env): Promise<Engine> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  const stopDriver = () => process.kill(-driver.pid);
  const call = async (method, path, body = undefined) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    }
    return value;
  };
  const open = async () => {
    await vi.waitFor(() => call('GET', '/status'), { timeout: 30_000 });
    const options = { binary: miniBrowser(), args: ['--automation'] };
    return call('POST', '/session', { capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } } });
  };
  const { sessionId } = await open().catch((error) => {
    stopDriver();
    throw error;
  });
  const send = (path, body = {}) => call('POST', `/session/${sessionId}/${path}`, body);
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    visit: (url) => send('url', { url }),
    reload: () => send('refresh'),
    run: (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args }),
    drag([first, ...rest]) {
      const actions = [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ];
      return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    paste() {
      const keys = (type, values) => values.map((value) => ({ type, value }));
      const actions = [...keys('keyDown', [CONTROL, 'v']), ...keys('keyUp', ['v', CONTROL])];
      return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
    close: () => call('DELETE', `/session/${sessionId}`).finally(stopDriver),
  };
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };
