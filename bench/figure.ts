/** A line of the benchmark's report. */

export interface Figure {
  readonly name: string
  readonly unit: string
  readonly ours: number
  /** What it is held against, from the same run. Without one, the target is for the figure itself. */
  readonly baseline?: readonly [name: string, value: number]
  /** From the same run too, but only for comparison: the target is for the figure itself. */
  readonly beside?: readonly [name: string, value: number]
  readonly most?: number
  readonly least?: number
}

export interface Scale {
  readonly viewers: number
  readonly updates: number
  readonly hours: number
  readonly races?: readonly string[]
  readonly sprint?: string
  readonly season?: string
  readonly seconds: number
  readonly phoneSeconds: number
  readonly under: readonly string[]
  readonly fronts: readonly string[]
  /** The folder for races that are under way. */
  readonly keep: string
  readonly profile?: boolean
}

function judged({ ours, baseline }: Figure): number {
  return baseline ? ours / baseline[1] : ours
}

export function isMet(figure: Figure): boolean {
  return (
    judged(figure) <= (figure.most ?? Number.POSITIVE_INFINITY) &&
    judged(figure) >= (figure.least ?? Number.NEGATIVE_INFINITY)
  )
}

function short(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)))
}

export function printFigure(figure: Figure): string {
  const { name, unit, ours, baseline, beside, most, least } = figure
  const against = baseline
    ? `${short(judged(figure))} of ${baseline[0]} (${short(baseline[1])})`
    : beside
      ? `${beside[0]}: ${short(beside[1])}`
      : ''
  const target = most === undefined ? least !== undefined && `at least ${short(least)}` : `at most ${short(most)}`
  const verdict = target ? `${target}: ${isMet(figure) ? 'met' : 'MISSED'}` : ''
  return `${`${name.padEnd(52)}${short(ours).padStart(7)} ${unit.padEnd(7)}${against.padEnd(38)}${verdict}`.trimEnd()}\n`
}
