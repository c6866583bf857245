const SHADES = 25;

/**
 * The hue follows a pendulum's number, so the fan shows which ones began as neighbours.
 * @param {HTMLCanvasElement} canvas
 * @param {import('../recipes/double-pendulums.js').Pendulums} pendulums
 */
export function drawPendulums(canvas, { upper, lower }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const middle = canvas.width / 2;
  const rod = 0.47 * middle;
  const count = upper.angle.length;
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (let i = 0; i < count; i++) {
    if (i % (count / SHADES) === 0) {
      const hue = 250 + (150 * i) / count;
      context.strokeStyle = `hsl(${hue} 85% 60% / 0.16)`;
      context.fillStyle = `hsl(${hue} 85% 56%)`;
    }
    const [elbowX, elbowY] = [middle + rod * Math.sin(upper.angle[i]), middle + rod * Math.cos(upper.angle[i])];
    const [tipX, tipY] = [elbowX + rod * Math.sin(lower.angle[i]), elbowY + rod * Math.cos(lower.angle[i])];
    // Thin strokes, one by one, are much cheaper than a path that crosses itself a thousand times.
    context.beginPath();
    context.moveTo(middle, middle);
    context.lineTo(elbowX, elbowY);
    context.lineTo(tipX, tipY);
    context.stroke();
    context.fillRect(tipX - 2, tipY - 2, 4, 4);
  }
}
