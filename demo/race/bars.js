import { element } from '../ui/dom.js';

/**
 * Draws one bar for each contender, as long as it is fast.
 * @param {HTMLElement} container
 * @param {{ id: string, label: string }[]} contenders
 * @returns {(nanoseconds: Map<string, number>) => void} Takes the time per element of those that have run.
 */
export function createBars(container, contenders) {
  container.replaceChildren();
  const lanes = contenders.map(({ id, label }) => {
    const bar = element('div', { className: 'bar' });
    const speedUp = element('strong', { className: 'speed-up' });
    const detail = element('span', { className: 'note' });
    const heading = element('div', { className: 'lane-heading' }, element('h3', {}, label), detail);
    const track = element('div', { className: 'track' }, bar);
    container.append(element('div', { id: `race-${id}`, className: 'race-lane' }, heading, track, speedUp));
    return { id, bar, speedUp, detail };
  });

  return (nanoseconds) => {
    const fastest = Math.min(...nanoseconds.values());
    const baseline = nanoseconds.get('loop');
    for (const { id, bar, speedUp, detail } of lanes) {
      const time = nanoseconds.get(id);
      bar.style.width = time ? `${(100 * fastest) / time}%` : '0';
      speedUp.textContent = time && baseline ? `${(baseline / time).toFixed(1)}×` : '';
      detail.textContent = time ? `${time.toFixed(2)} ns each · ${(1000 / time).toFixed(0)} million/s` : '';
    }
  };
}
