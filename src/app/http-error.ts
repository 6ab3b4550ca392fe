/** A request that the App turns down. Its sender may read the message. */
export class HttpError extends Error {
  /** Probot answers a delivery with the `status` of what its handler threw. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
