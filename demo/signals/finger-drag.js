/**
 * Lets a finger select a stretch of the plot, as uPlot lets a mouse. A vertical swipe still scrolls the page.
 * @param {import('uplot')} plot
 */
export function selectByFinger(plot) {
  const area = plot.over;
  /** @type {number | undefined} */
  let anchor;

  /** @param {PointerEvent} event */
  const positionOf = ({ clientX }) =>
    Math.min(area.clientWidth, Math.max(0, clientX - area.getBoundingClientRect().left));

  /** @param {PointerEvent} event */
  function select(event) {
    if (anchor === undefined) return;
    const end = event.type === 'pointercancel' ? anchor : positionOf(event);
    const isDone = event.type !== 'pointermove';
    plot.setSelect(
      { left: Math.min(anchor, end), width: Math.abs(end - anchor), top: 0, height: area.clientHeight },
      isDone,
    );
    if (isDone) anchor = undefined;
  }

  area.onpointerdown = (event) => {
    anchor = event.pointerType === 'touch' && event.isPrimary ? positionOf(event) : undefined;
  };
  area.onpointermove = area.onpointerup = area.onpointercancel = select;
}
