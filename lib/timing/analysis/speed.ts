/** An average speed, to three decimals as result sheets print it. */
export function kmhOf(metres: number, ms: number): number {
  return Math.round((metres * 3_600_000) / ms) / 1000
}
