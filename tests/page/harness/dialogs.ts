import { HTMLDialogElement } from 'happy-dom';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex]';
const { showModal, close } = HTMLDialogElement.prototype;
/** What had the focus before each modal dialog. */
const openers = new WeakMap();

// Happy-dom's dialogs only open and close. A browser's also take the focus, and hand it back.
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    openers.set(this, this.ownerDocument.activeElement);
    showModal.call(this);
    (this.querySelector('[autofocus]') ?? this.querySelector(FOCUSABLE) ?? this).focus();
  },
  close(value) {
    close.call(this, value);
    openers.get(this)?.focus();
    openers.delete(this);
  },
});

const topDialog = (document) => [...document.querySelectorAll('dialog[open]')].findLast((one) => openers.has(one));

export function isInert(element) {
  return element.closest('[inert]') !== null || topDialog(element.ownerDocument)?.contains(element) === false;
}

/** What a browser does with an Escape that the page has left alone. */
export function cancelDialog(window) {
  const dialog = topDialog(window.document);
  if (dialog?.dispatchEvent(new window.Event('cancel', { cancelable: true }))) {
    dialog.close();
  }
}
