/** Posts what `work` gives, or the message of what it throws, to the test. */
export async function report(work) {
  const outcome = await Promise.resolve()
    .then(work)
    .catch(({ message }) => ({ error: message }));
  await fetch('/report', { method: 'POST', body: JSON.stringify(outcome) });
}
