/** The bundler loads these as text. */
declare module "*.yml" {
  const text: string;
  export default text;
}
