import { element } from './dom.js';

const TOKENS = /(\/\/.*|'[^']*'|\b(?:import|from|const|return)\b|\b\w+(?=\())/;

/** @param {string} token */
function kindOf(token) {
  if (token.startsWith('//')) return 'comment';
  if (token.startsWith("'")) return 'string';
  return ['import', 'from', 'const', 'return'].includes(token) ? 'keyword' : 'call';
}

/**
 * Fills `container` with a code listing and its Copy button.
 * @param {HTMLElement} container
 * @returns {(source: string) => void} Sets the code.
 */
export function createCodeBlock(container) {
  const code = element('code');
  const button = element('button', { type: 'button', ariaLive: 'polite' }, 'Copy');
  container.classList.add('code-block');
  container.append(element('pre', {}, code), button);

  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? '');
      button.textContent = 'Copied';
    } catch {
      // Pages served over plain HTTP get no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = 'Press Ctrl+C';
    }
  });

  return (source) => {
    if (source === code.textContent) return;
    // Splitting on a capturing group leaves the matches at the odd positions.
    const parts = source.split(TOKENS);
    code.replaceChildren(
      ...parts.map((part, i) => (i % 2 ? element('span', { className: kindOf(part) }, part) : part)),
    );
    button.textContent = 'Copy';
  };
}
