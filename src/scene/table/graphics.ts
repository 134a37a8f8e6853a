export type Graphics = 'none' | 'software' | 'hardware';

/** What would draw the table. It asks a canvas of its own, since three logs an error where there is no WebGL. */
export function detectGraphics(): Graphics {
  const context = document.createElement('canvas').getContext('webgl2', { antialias: false, depth: false });
  if (!context) {
    return 'none';
  }
  const plain = String(context.getParameter(context.RENDERER));
  const details = plain.startsWith('WebKit') ? context.getExtension('WEBGL_debug_renderer_info') : null;
  const renderer = details ? String(context.getParameter(details.UNMASKED_RENDERER_WEBGL)) : plain;
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? 'software' : 'hardware';
}
