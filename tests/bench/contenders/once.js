/** A library is loaded by the first row that needs it. */
export function once(load) {
  let loading;
  return (host) => (loading ??= load(host));
}
