import { messageOf, setFieldError } from './errors.js';

/**
 * Reads each file that is picked with `input` or dropped on `zone`, and shows it or the reason why not.
 * @template Content
 * @param {HTMLInputElement} input
 * @param {HTMLElement} zone
 * @param {(file: File) => Promise<Content>} read
 * @param {(content: Content, file: File) => void} show
 */
export function acceptFiles(input, zone, read, show) {
  /** A slow file must not replace a later one. @type {File | undefined} */
  let latest;

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    latest = file;
    try {
      const content = await read(file);
      if (file !== latest) return;
      setFieldError(input.id, '');
      show(content, file);
    } catch (error) {
      if (file !== latest) return;
      setFieldError(input.id, messageOf(error));
    }
    // The drop may have been far from the message.
    document.querySelector(`#${input.id}-error:not(:empty)`)?.scrollIntoView({ block: 'nearest' });
  }

  input.addEventListener('change', () => {
    open(input.files?.[0]);
    // Without this, picking the same file again would fire no event.
    input.value = '';
  });
  zone.addEventListener('dragover', (event) => {
    zone.classList.toggle('dropping', event.dataTransfer?.types.includes('Files') ?? false);
  });
  zone.addEventListener('dragleave', () => zone.classList.remove('dropping'));
  zone.addEventListener('drop', (event) => {
    zone.classList.remove('dropping');
    open(event.dataTransfer?.files[0]);
  });
}
