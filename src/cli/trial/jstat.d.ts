/** The part of jStat that Ralph uses. The package has no types. */
declare module "jstat" {
  const jStat: {
    mean(values: number[]): number;
    /** With `true`, that of a sample. */
    stdev(values: number[], isSample: boolean): number;
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
    normal: { inv(probability: number, mean: number, deviation: number): number };
  };
  export default jStat;
}
