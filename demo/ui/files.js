/**
 * Calls `open` with each file that is picked with `input` or dropped on `zone`.
 * @param {HTMLInputElement} input
 * @param {HTMLElement} zone
 * @param {(file: File) => void} open
 */
export function acceptFiles(input, zone, open) {
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Without this, picking the same file again would fire no event.
    input.value = '';
    if (file) open(file);
  });
  zone.addEventListener('dragover', (event) => {
    zone.classList.toggle('dropping', event.dataTransfer?.types.includes('Files') ?? false);
  });
  zone.addEventListener('dragleave', () => zone.classList.remove('dropping'));
  zone.addEventListener('drop', (event) => {
    zone.classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  });
}
