// A route is `#view?key=value`. It lives in the fragment, so any static host can serve it and none sees it.

export function readRoute() {
  const [view, ...query] = location.hash.slice(1).split('?');
  return { view, params: new URLSearchParams(query.join('?')) };
}

/**
 * @param {string} view
 * @param {URLSearchParams} params
 */
export function writeRoute(view, params) {
  history.replaceState(null, '', `#${view}?${params}`);
}
