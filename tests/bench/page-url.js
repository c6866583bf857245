// Takes the place of node:url in the page. The recipes use it to see whether they run as scripts.
export const fileURLToPath = (url) => new URL(url).pathname;
