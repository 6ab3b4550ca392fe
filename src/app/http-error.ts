/** An error that the App sends as its response, so the message must be fit for anyone to read. */
export class HttpError extends Error {
  /** Probot answers a delivery with the `status` of what its handler threw. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
