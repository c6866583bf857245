// The declarations are written once, as CommonJS, which both kinds of module can import.
export * from './io.cjs';
