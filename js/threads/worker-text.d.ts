/** The worker as one classic script. bundle.js supplies it. */
declare const text: string;
export default text;
