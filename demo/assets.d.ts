// What the loaders in build.js make of imports that are not JavaScript.

declare module '*.html' {
  const markup: string;
  export default markup;
}

declare module '*.wasm' {
  const relativeUrl: string;
  export default relativeUrl;
}
